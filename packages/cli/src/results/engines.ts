import type { EngineReport } from '@itemcast/contract';
import { paint } from '../terminal.ts';
import { fit, paragraph } from '../text/fit.ts';
import { printable } from '../text/printable.ts';
import type { View } from './view.ts';

export const enginesView = ({ inUse, engines, cacheFolder, modelFolder }: EngineReport): View<never> => ({
  headline: () => [`Models run on the ${paint('bold', inUse)} engine.`],
  more: (width) =>
    engines.flatMap(({ name, available, detail, remedy }) => [
      ...paragraph(detail, width, `${available ? paint('green', '✓') : paint('red', '✗')} ${fit(name, 8)}`),
      // A remedy may hold a command, which wrapping would break.
      ...(remedy ? [`${' '.repeat(10)}${paint('dim', 'To do:')} ${printable(remedy)}`] : []),
    ]),
  notes: () => [
    `Cache:  ${printable(cacheFolder)}`,
    `Models: ${printable(modelFolder)}`,
    'For their sizes, or to clear the cache, run itemcast cache.',
  ],
});
