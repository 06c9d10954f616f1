import { pageMetadata } from '@/components/site/metadata';
import { PrintPage } from '@/components/teach/PrintPage';
import { courseOutline } from '@/lib/course/outline';

interface Props {
  params: Promise<{ language: string; chapter: string }>;
}

async function place({ params }: Props) {
  const { language, chapter } = await params;
  return { language, slug: decodeURIComponent(chapter) };
}

export function generateStaticParams({ params }: { params: { language: string } }) {
  return courseOutline(params.language).map(({ slug }) => ({ chapter: slug }));
}

export async function generateMetadata(props: Props) {
  const { language, slug } = await place(props);
  const chapter = courseOutline(language).find((candidate) => candidate.slug === slug);
  return { ...pageMetadata(language, chapter), robots: { index: false } };
}

export default async function Page(props: Props) {
  return <PrintPage {...(await place(props))} />;
}
