import { sitemapEntries } from '@/lib/preview/sitemap';

export const dynamic = 'force-static';

export default sitemapEntries;
