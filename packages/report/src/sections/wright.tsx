import { wrightChart } from '../charts/index.ts';
import { Figure } from '../parts/figure.tsx';
import type { Section } from '../parts/report.tsx';
import { type WrightGroup, wrightHint } from '../views/index.ts';

export const wrightSection = (groups: WrightGroup[]): Section => ({
  title: 'Wright map',
  content: <Figure chart={wrightChart(groups)}>{wrightHint(groups)}</Figure>,
});
