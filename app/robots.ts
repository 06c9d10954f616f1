import type { MetadataRoute } from 'next';
import { siteUrl } from '@/lib/course/settings';

export const dynamic = 'force-static';

export default function robots(): MetadataRoute.Robots {
  const url = siteUrl();
  return { rules: { userAgent: '*', allow: '/' }, sitemap: url && `${url}/sitemap.xml` };
}
