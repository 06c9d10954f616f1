import { lookup } from 'mrmime';
import { publishedFiles } from '@/lib/course/published';

export const dynamic = 'force-static';

export const generateStaticParams = () =>
  [...publishedFiles().keys()].map((file) => ({ path: file.split('/') }));

// A build asks for every file in turn, and content/ changes only while `next dev` runs.
const whileBuilding = process.env.NODE_ENV === 'production' ? publishedFiles() : undefined;

export async function GET(_request: Request, { params }: { params: Promise<{ path: string[] }> }) {
  const file = decodeURIComponent((await params).path.join('/'));
  const body = await (whileBuilding ?? publishedFiles()).get(file)?.();
  if (body === undefined) return new Response('Not found', { status: 404 });
  return new Response(typeof body === 'string' ? body : new Uint8Array(body), {
    headers: { 'content-type': lookup(file) ?? 'application/octet-stream' },
  });
}
