import { sitePath } from '../site-path';
import { STAMP_NAME, type Visit, WORKER_FILE } from './manifest';

export const siteRoot = (): string => new URL(sitePath('/'), location.href).href;

/** The build of this page, or null where nothing can be stored: in dev, or without HTTPS. */
export function storableBuild(): string | null {
  const stamp = document.querySelector<HTMLMetaElement>(`meta[name="${STAMP_NAME}"]`);
  return stamp && 'serviceWorker' in navigator ? stamp.content : null;
}

/** Starts the service worker if need be, and has it store these addresses of `build`. */
export async function keepOffline(build: string, urls: string[]): Promise<void> {
  const { serviceWorker } = navigator;
  const root = siteRoot();
  // Another course higher up on this host may have a worker of its own.
  const known = await serviceWorker.getRegistration(root);
  if (known?.scope !== root) await serviceWorker.register(root + WORKER_FILE);
  (await serviceWorker.ready).active?.postMessage({ build, urls } satisfies Visit);
}
