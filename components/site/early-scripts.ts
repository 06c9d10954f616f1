// These run inline, before the first paint and before any bundle has loaded.
import { sitePath } from '@/lib/site-path';
import { preferenceKey } from './preferences';

const literal = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** Sets `data-js`, and keeps `data-theme` at the reader's choice or else the system's. */
export const themeScript = (courseId: string): string => `{
  const key = ${literal(preferenceKey(courseId, 'theme'))};
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)');
  const apply = () => {
    let saved;
    try { saved = localStorage.getItem(key); } catch {}
    dataset.theme = ['light', 'dark'].includes(saved) ? saved : system.matches ? 'dark' : 'light';
  };
  dataset.js = '';
  apply();
  system.addEventListener('change', apply);
  addEventListener('storage', (event) => event.key === key && apply());
}`;

/** Goes to the language last chosen, or else the browser's, or else the course's first. */
export const redirectScript = (courseId: string, languages: string[]): string => `{
  const offered = ${literal(languages)};
  const wanted = [...navigator.languages];
  try { wanted.unshift(localStorage.getItem(${literal(preferenceKey(courseId, 'language'))}) ?? ''); } catch {}
  const primary = (code) => code.split('-')[0];
  const nearest = (code) =>
    offered.includes(code) ? code : offered.find((other) => primary(other) === primary(code));
  location.replace(${literal(sitePath('/'))} + (wanted.map(nearest).find(Boolean) ?? offered[0]) + '/');
}`;
