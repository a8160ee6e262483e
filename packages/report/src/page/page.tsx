import { renderToStaticMarkup } from 'react-dom/server';
import { Medium } from '../parts/medium.ts';
import { type Contents, Report } from '../parts/report.tsx';
import { styles } from '../parts/styles.ts';
import { Chart, LongTable } from './static-parts.tsx';
import tableScript from './table-script.tsx?bundled';

/** The page can load nothing and send nothing, whatever a question holds. */
const policy =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; form-action 'none'; base-uri 'none'";

export function renderPage(contents: Contents): string {
  const { title, subject } = contents;
  const html = renderToStaticMarkup(
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <title>{subject ? `${title}: ${subject}` : title}</title>
        <style>{styles}</style>
      </head>
      <body>
        <main>
          <Medium value={{ Chart, LongTable }}>
            <Report contents={contents} />
          </Medium>
        </main>
        <script>{tableScript}</script>
      </body>
    </html>,
  );
  return `<!doctype html>\n${html}\n`;
}
