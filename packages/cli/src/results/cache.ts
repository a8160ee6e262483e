import type { CacheReport } from '@itemcast/contract';
import { size } from '@itemcast/report/views';
import { paragraph } from '../text/fit.ts';
import { printable } from '../text/printable.ts';
import type { View } from './view.ts';

export function cacheView({ parts, freedBytes }: CacheReport): View<never> {
  const held = size(parts.reduce((sum, { secret, bytes }) => sum + (secret ? bytes : 0), 0));
  const [headline, advice] =
    freedBytes === undefined
      ? [`The cache holds ${held} of answers and trained weights.`, 'To delete those, add --clear. ']
      : [`Deleted ${size(freedBytes)} of answers and trained weights.`, ''];
  return {
    headline: () => [headline],
    more: () =>
      parts.map(
        ({ name, bytes, folder }) => `${name.padEnd(8)}${size(bytes).padStart(8)}  ${printable(folder)}`,
      ),
    notes: (width) =>
      paragraph(
        `${advice}The engine and the models hold nothing of yours, and are fetched again if you delete their folders. Other programs may share the models.`,
        width,
      ),
  };
}
