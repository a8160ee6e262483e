import type { EvaluateResult } from '@itemcast/contract';
import { heldOutChart, heldOutDomain, learningChart, methodsChart } from '../charts/index.ts';
import { Figure } from '../parts/figure.tsx';
import type { Section } from '../parts/report.tsx';
import { Table } from '../parts/table.tsx';
import {
  accuracyColumns,
  agreementColumns,
  curveTable,
  decimal,
  paperAccuracyColumns,
  protocolSentence,
} from '../views/index.ts';
import { heldOutHint } from './held-out.tsx';

export function methodsSection(result: EvaluateResult): Section {
  const { methods, paperTables } = result;
  return {
    title: 'Methods compared',
    content: (
      <>
        <p>{protocolSentence(result)}</p>
        <Figure chart={methodsChart(methods)}>
          Each method's error with its 90% bootstrap interval. The dashed line is guessing the anchors' mean.
        </Figure>
        <Table name="accuracy" columns={accuracyColumns} rows={methods} />
        <Table name="agreement" columns={agreementColumns} rows={methods} />
        {paperTables && (
          <>
            <h3>Mean and SD over the ten splits</h3>
            <Table
              name="accuracy over the splits"
              columns={paperAccuracyColumns(result)}
              rows={paperTables.accuracy}
            />
          </>
        )}
      </>
    ),
  };
}

export function scatterSection({ methods }: EvaluateResult): Section {
  const shown = methods.filter(({ method }) => method !== 'mean');
  const domain = heldOutDomain(shown.map(({ heldOut }) => heldOut));
  return {
    title: 'Predicted against observed',
    content: (
      <>
        <p>{heldOutHint}</p>
        <div className="multiples">
          {shown.map(({ label, heldOut, r }) => (
            <Figure key={label} chart={heldOutChart(heldOut, 420, domain)}>
              {label}: r = {decimal(r.value)}
            </Figure>
          ))}
        </div>
      </>
    ),
  };
}

export function learningSection(result: EvaluateResult): Section | undefined {
  if (result.curve.length === 0) return undefined;
  return {
    title: 'Accuracy by number of anchors',
    content: (
      <>
        <Figure chart={learningChart(result)}>
          If a line is still falling at the right, more anchors would help.
        </Figure>
        <Table name="accuracy by number of anchors" {...curveTable(result)} />
      </>
    ),
  };
}
