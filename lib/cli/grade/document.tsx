import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

const POLICY = "default-src 'none'; img-src 'self' file:; style-src 'unsafe-inline'";

const STYLE = `
:root { color-scheme: light dark; --soft: light-dark(#5f5b53, #a9a69e); --rule: light-dark(#dfdacd, #34363e); }
body { max-width: 68rem; margin: 2rem auto 4rem; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif;
  background: light-dark(#fbf9f4, #17181c); color: light-dark(#22211f, #e7e4dc); word-break: keep-all; overflow-wrap: anywhere; }
a { color: light-dark(#b03a16, #ff9a70); }
h2 { margin: 2.5rem 0 .5rem; font-size: 1.25rem; }
small, summary { color: var(--soft); font-size: .85rem; font-weight: 400; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .4rem 1rem .4rem 0; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: baseline; }
th, .figure { white-space: nowrap; }
meter { width: 4rem; }
[data-result=pass] { color: light-dark(#1b6a3a, #79d49a); }
[data-result=fail] { color: light-dark(#b01e35, #ff97a2); }
[data-result=unchecked] { color: light-dark(#7c5500, #e9c268); }
section { margin-top: 2rem; border-top: 1px solid var(--rule); }
section h2 { margin-top: 1rem; }
.answer { display: flex; flex-wrap: wrap; align-items: start; gap: 1rem; }
.answer > div { flex: 1 1 30rem; min-width: 0; }
img { max-width: min(100%, 20rem); max-height: 20rem; }
.code { margin-bottom: 1rem; padding: .5rem; border: 1px solid var(--rule); border-radius: 6px; }
pre { margin: 0; font-size: .8rem; white-space: pre-wrap; }
ins { display: block; background: light-dark(#faf0d3, #2e2818); text-decoration: none; }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; }
dt { color: var(--soft); }
dd { margin: 0; }
`;

/** A page with no scripts, in which React has escaped all that students wrote. */
export function renderPage(language: string, title: string, body: ReactNode): string {
  const page = (
    <html lang={language}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <meta httpEquiv="Content-Security-Policy" content={POLICY} />
        <title>{title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>{body}</main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
