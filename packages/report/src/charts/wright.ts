import * as Plot from '@observablehq/plot';
import { listed, type WrightGroup, wrightBins, wrightTitle } from '../views/index.ts';
import { colours, frame } from './theme.ts';

const fills: Record<WrightGroup['label'], string> = {
  People: colours.green,
  Examinees: colours.pink,
  Anchors: colours.grey,
  'New questions': colours.blue,
  Questions: colours.blue,
};

/** A histogram for each group, side by side on one logit scale. Each has its own scale of counts. */
export function wrightChart(wrightGroups: WrightGroup[]): Plot.PlotOptions {
  const { step, levels, groups } = wrightBins(wrightGroups, 36);
  const bars = groups.flatMap((group) =>
    levels
      .map((level, bin) => ({
        level,
        group: wrightTitle(group),
        share: group.shares[bin],
        ids: group.ids[bin],
        fill: fills[group.label],
      }))
      .filter(({ share }) => share > 0),
  );
  return {
    ...frame,
    ariaLabel: 'Wright map',
    height: 440,
    marginTop: 70,
    x: { axis: null, domain: [0, 1.05] },
    y: { label: 'Logits: abler, harder', grid: true },
    fx: {
      domain: groups.map(wrightTitle),
      label: null,
      axis: 'top',
      tickFormat: (title) => title.replaceAll(' ', '\n'),
    },
    color: { type: 'identity' },
    marks: [
      Plot.frame({ anchor: 'left', stroke: colours.grey }),
      Plot.rect(bars, {
        fx: 'group',
        x1: 0,
        x2: 'share',
        y1: ({ level }) => level - step / 2,
        y2: ({ level }) => level + step / 2,
        insetTop: 1,
        fill: 'fill',
        title: ({ ids }) => listed(ids),
      }),
    ],
  };
}
