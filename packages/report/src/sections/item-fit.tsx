import type { ReactNode } from 'react';
import { curveChart, fitChart } from '../charts/index.ts';
import { Figure } from '../parts/figure.tsx';
import { LongTable } from '../parts/long-table.tsx';
import type { Section } from '../parts/report.tsx';
import {
  type Calibration,
  decimal,
  type ItemRow,
  itemColumns,
  itemCurves,
  itemRows,
  misfits,
} from '../views/index.ts';

const mostCurves = 24;

export const itemsSection = (title: string, { result }: Calibration, notes?: ReactNode): Section => ({
  title,
  content: (
    <>
      <p>{result.scale}</p>
      {notes}
      <LongTable name="measured questions" columns={itemColumns} rows={itemRows(result)} />
    </>
  ),
});

export function fitSection({ result, responses }: Calibration): Section | undefined {
  const fitted = itemRows(result).filter(({ infit }) => infit !== undefined);
  if (fitted.length === 0) return undefined;
  return {
    title: responses ? 'Item fit and curves' : 'Item fit',
    content: (
      <>
        <Figure chart={fitChart(fitted)}>
          Near 1, people answer a question as the Rasch model expects. One that is noisy beyond chance is
          drawn in orange: read it for a wrong key or a second right answer.
        </Figure>
        {responses && noisiestCurves({ result, responses }, fitted)}
      </>
    ),
  };
}

function noisiestCurves(calibration: Required<Calibration>, fitted: ItemRow[]) {
  const noise = ({ infit = 0, outfit = 0 }: ItemRow) => Math.max(infit, outfit);
  const worst = fitted.toSorted((a, b) => Number(misfits(b)) - Number(misfits(a)) || noise(b) - noise(a));
  const curves = itemCurves(calibration, worst.slice(0, mostCurves));
  const abilities = curves.flatMap(({ observed }) => observed.map(({ ability }) => ability));
  const domain: [number, number] = [
    Math.floor(Math.min(...abilities) - 1),
    Math.ceil(Math.max(...abilities) + 1),
  ];
  return (
    <>
      <h3>
        {curves.length < fitted.length ? `The ${mostCurves} noisiest of ${fitted.length}` : 'Noisiest first'}
      </h3>
      <p className="hint">
        The chance of a right answer against ability. The line is the model; each dot is a group of people of
        like ability.
      </p>
      <div className="multiples">
        {curves.map((curve) => (
          <Figure key={curve.item.id} chart={curveChart(curve, domain)}>
            {curve.item.id} (outfit {decimal(curve.item.outfit ?? 1)})
          </Figure>
        ))}
      </div>
    </>
  );
}
