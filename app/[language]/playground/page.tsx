import { PlaygroundPage } from '@/components/playground/PlaygroundPage';
import { pageMetadata } from '@/components/site/metadata';
import { readStrings } from '@/lib/course/strings';

interface Props {
  params: Promise<{ language: string }>;
}

export async function generateMetadata({ params }: Props) {
  const { language } = await params;
  const strings = readStrings(language, ['playground']);
  return pageMetadata(language, {
    title: strings['playground.title'],
    summary: strings['playground.summary'],
    path: '/playground/',
  });
}

export default async function Page({ params }: Props) {
  return <PlaygroundPage language={(await params).language} />;
}
