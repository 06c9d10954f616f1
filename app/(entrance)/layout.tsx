import '../globals.css';
import type { ReactNode } from 'react';
import { Document } from '@/components/site/Document';
import { pageMetadata } from '@/components/site/metadata';

export const generateMetadata = () => pageMetadata();

export default function Layout({ children }: { children: ReactNode }) {
  return <Document>{children}</Document>;
}
