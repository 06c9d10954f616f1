import { aboutArea, type LanguageProps, metadataOf } from '@/components/site/metadata';
import { WorkPage } from '@/components/work/WorkPage';

export const generateMetadata = metadataOf(aboutArea('work'));

export default async function Page({ params }: LanguageProps) {
  return <WorkPage language={(await params).language} />;
}
