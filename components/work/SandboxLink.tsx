import Link from 'next/link';
import { useLanguage } from '@/components/site/strings';

/** An id is `chapter/lesson/scene`, or else `page/name` on the site's own pages. */
function pathOf(id: string): string {
  const [first, lesson, scene] = id.split('/').map(encodeURIComponent);
  if (first === 'playground' || first === 'reference') return `${first}/`;
  return scene ? `${first}/${lesson}/?scene=${scene}` : '';
}

/** A link to the page that shows a sandbox. */
export function SandboxLink({ id, children }: { id: string; children: string }) {
  return (
    <Link href={`/${useLanguage()}/${pathOf(id)}`} prefetch={false}>
      {children}
    </Link>
  );
}
