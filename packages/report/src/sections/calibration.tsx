import type { CalibrateResult } from '@itemcast/contract';
import { informationChart } from '../charts/index.ts';
import { Figure } from '../parts/figure.tsx';
import { LongTable } from '../parts/long-table.tsx';
import type { Section } from '../parts/report.tsx';
import { extraTables, findingTables, type TitledTable } from '../views/index.ts';

const titled = ({ title, ...table }: TitledTable) =>
  table.rows.length > 0 && (
    <div key={title}>
      <h3>{title}</h3>
      <LongTable name="rows" {...table} />
    </div>
  );

export function findingsSection(result: CalibrateResult): Section | undefined {
  const tables = [...findingTables(result), extraTables.options(result)].filter(
    ({ rows }) => rows.length > 0,
  );
  return tables.length > 0 ? { title: 'Diagnostics', content: tables.map(titled) } : undefined;
}

export const precisionSection = (result: CalibrateResult): Section => ({
  title: 'Precision',
  content: (
    <>
      <Figure chart={informationChart(result.information)}>
        The test measures best where its information is highest. An ability's standard error is 1 over its
        square root.
      </Figure>
      {titled(extraTables.scores(result))}
    </>
  ),
});
