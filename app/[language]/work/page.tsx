import { pageMetadata } from '@/components/site/metadata';
import { WorkPage } from '@/components/work/WorkPage';
import { readStrings } from '@/lib/course/strings';

interface Props {
  params: Promise<{ language: string }>;
}

export async function generateMetadata({ params }: Props) {
  const { language } = await params;
  const { 'work.title': title, 'work.summary': summary } = readStrings(language, ['work']);
  return pageMetadata(language, { title, summary, path: '/work/' });
}

export default async function Page({ params }: Props) {
  return <WorkPage language={(await params).language} />;
}
