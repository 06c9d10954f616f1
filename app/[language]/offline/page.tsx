import { OfflinePage } from '@/components/offline/OfflinePage';
import { pageMetadata } from '@/components/site/metadata';
import { readStrings } from '@/lib/course/strings';

interface Props {
  params: Promise<{ language: string }>;
}

export async function generateMetadata({ params }: Props) {
  const { language } = await params;
  const strings = readStrings(language, ['offline']);
  return pageMetadata(language, {
    title: strings['offline.title'],
    summary: strings['offline.summary'],
    path: '/offline/',
  });
}

export default async function Page({ params }: Props) {
  return <OfflinePage language={(await params).language} />;
}
