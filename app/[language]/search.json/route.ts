import { courseSettings } from '@/lib/course/settings';
import { gatherCorpus } from '@/lib/search/gather';

export const dynamic = 'force-static';

export const generateStaticParams = () =>
  courseSettings().languages.map((language) => ({ language }));

export async function GET(_: Request, { params }: { params: Promise<{ language: string }> }) {
  return Response.json(await gatherCorpus((await params).language));
}
