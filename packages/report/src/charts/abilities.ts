import type { ExamineeReport, People } from '@itemcast/contract';
import * as Plot from '@observablehq/plot';
import { decimal } from '../views/index.ts';
import { colours, frame, shortened } from './theme.ts';

/** Each examinee's ability by backbone, shaded by training size, over the people's mean plus and minus one SD. */
export function abilityChart(examinees: ExamineeReport[], people?: People): Plot.PlotOptions {
  const rowOf = ({ backbone, id }: ExamineeReport) => backbone ?? id;
  const rows = [...new Set(examinees.toSorted((a, b) => b.ability - a.ability).map(rowOf))];
  const sizes = [...new Set(examinees.flatMap(({ trainingSize }) => trainingSize ?? []))].sort(
    (a, b) => a - b,
  );
  const trained = examinees.filter(({ trainingSize }) => trainingSize !== undefined);
  const dot = {
    x: 'ability',
    y: rowOf,
    r: 5,
    stroke: 'currentColor',
    strokeWidth: 1,
    title: ({ id, ability }: ExamineeReport) => `${id}: ${decimal(ability)}`,
  };
  return {
    ...frame,
    ariaLabel: 'Abilities of the examinees by backbone and training size',
    height: 70 + 26 * rows.length,
    marginLeft: 300,
    marginBottom: 40,
    x: { label: 'Ability, logits', grid: true, nice: true },
    y: { domain: rows, label: null, tickSize: 0, tickFormat: (name) => shortened(name, 44) },
    color: {
      type: 'ordinal',
      domain: sizes,
      scheme: 'ylgnbu',
      legend: sizes.length > 0,
      tickFormat: (size) => `${size} training questions`,
    },
    marks: [
      people &&
        Plot.rectX([people], {
          x1: ({ mean, sd }) => mean - sd,
          x2: ({ mean, sd }) => mean + sd,
          fill: colours.green,
          fillOpacity: 0.12,
        }),
      people &&
        Plot.text([people], {
          x: 'mean',
          text: () => 'People',
          frameAnchor: 'top',
          dy: -14,
          fill: colours.green,
        }),
      Plot.dot(trained, { ...dot, fill: 'trainingSize' }),
      Plot.dot(
        examinees.filter(({ trainingSize }) => trainingSize === undefined),
        { ...dot, symbol: 'diamond' },
      ),
    ],
  };
}
