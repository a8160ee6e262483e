import * as Plot from '@observablehq/plot';
import { decimal, type PredictionRow, range } from '../views/index.ts';
import { colours, difficultyAxis, frame, shortened } from './theme.ts';

const mostLabelled = 40;
const mostDrawn = 800;

/** Each row with its rank; of more than the chart has pixels for, evenly spaced ones from the first to the last. */
function thinned(sorted: PredictionRow[]) {
  const length = Math.min(sorted.length, mostDrawn);
  return Array.from({ length }, (_, at) => {
    const index = Math.round((at * (sorted.length - 1)) / Math.max(length - 1, 1));
    return { ...sorted[index], rank: index + 1 };
  });
}

/** Predictions with their 90% intervals: a labelled line each, or for a long list one band. */
export function intervalChart(rows: PredictionRow[]): Plot.PlotOptions {
  const ranked = thinned(rows.toSorted((a, b) => a.difficulty - b.difficulty));
  const ariaLabel = 'Predicted difficulties with 90% intervals';
  if (rows.length > mostLabelled) {
    const band = { x: 'rank', y1: 'lower', y2: 'upper', curve: 'step' } as const;
    return {
      ...frame,
      ariaLabel,
      height: 320,
      marginBottom: 40,
      x: { label: 'New questions, easiest first' },
      y: difficultyAxis,
      marks: [
        Plot.areaY(ranked, { ...band, fill: colours.blue, fillOpacity: 0.2 }),
        Plot.line(ranked, { x: 'rank', y: 'difficulty', stroke: colours.blue, strokeWidth: 2 }),
      ],
    };
  }
  const labelOf = (rank: number) => shortened(ranked[rank - 1].brief, 50);
  return {
    ...frame,
    ariaLabel,
    height: 60 + 20 * rows.length,
    marginLeft: 370,
    marginBottom: 40,
    x: difficultyAxis,
    y: { type: 'point', reverse: true, label: null, tickSize: 0, tickFormat: labelOf },
    marks: [
      Plot.ruleY(ranked, {
        y: 'rank',
        x1: 'lower',
        x2: 'upper',
        stroke: colours.blue,
        strokeOpacity: 0.35,
        strokeWidth: 5,
      }),
      Plot.dot(ranked, {
        y: 'rank',
        x: 'difficulty',
        r: 4,
        fill: colours.blue,
        title: (row) => `${row.id}: ${decimal(row.difficulty)} (${range(row)})`,
      }),
    ],
  };
}
