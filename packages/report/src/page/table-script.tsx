// The HTML report's one script, which the build bundles: it puts a live table in each static one's place.
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { LiveTable } from '../parts/live-table.tsx';
import { unpack } from './packed-table.ts';

for (const data of document.querySelectorAll('script[type="application/json"]')) {
  const table = unpack(JSON.parse(data.textContent));
  flushSync(() => createRoot(data.parentElement as Element).render(<LiveTable {...table} />));
}
