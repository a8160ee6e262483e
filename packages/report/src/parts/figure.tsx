import type { PlotOptions } from '@observablehq/plot';
import { type ReactNode, use } from 'react';
import { Medium } from './medium.ts';

export function Figure({ chart, children }: { chart: PlotOptions; children: ReactNode }) {
  const { Chart } = use(Medium);
  return (
    <figure>
      <Chart chart={chart} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
