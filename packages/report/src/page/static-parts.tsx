import type { PlotOptions } from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { draw } from '../parts/draw.ts';
import type { LongTableProps } from '../parts/live-table.tsx';
import { Grid, layOut } from '../parts/table.tsx';
import { grouped } from '../views/index.ts';
import { pack } from './packed-table.ts';

export function Chart({ chart }: { chart: PlotOptions }) {
  const { document } = parseHTML('<html></html>');
  // Serialising the DOM that Plot built escapes users' text.
  return (
    <div className="chart" dangerouslySetInnerHTML={{ __html: draw({ ...chart, document }).outerHTML }} />
  );
}

const mostWithoutScripts = 1000;

/** Rows as markup, for a reader without scripts, and all of them as data, for the script. */
export function LongTable<Row>(table: LongTableProps<Row>) {
  const { name, columns, rows, detail } = table;
  const shown = [...rows.slice(0, mostWithoutScripts).keys()];
  return (
    <div>
      {shown.length < rows.length && (
        <p>
          The first {grouped(shown.length)} of {grouped(rows.length)}. The others need JavaScript.
        </p>
      )}
      <Grid {...{ name, rows, shown, detail }} columns={layOut(columns, rows)} />
      <script type="application/json">{JSON.stringify(pack(table)).replaceAll('<', '\\u003c')}</script>
    </div>
  );
}
