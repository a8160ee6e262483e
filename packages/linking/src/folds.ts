import type { Random } from '@itemcast/irt-core';
import { indices, least, positionsBy } from './math/statistics.ts';

export interface Split {
  train: number[];
  test: number[];
}

/** Up to `count` folds of near equal size, with each group whole in one of them. */
export function groupedFolds(groups: readonly number[], count: number, random: Random): Split[] {
  const members = random.shuffle([...positionsBy(groups).values()]);
  const tests: number[][] = indices(Math.min(count, members.length)).map(() => []);
  for (const positions of members) {
    const sizes = tests.map(({ length }) => length);
    const smallest = sizes.indexOf(least(sizes));
    for (const position of positions) tests[smallest].push(position);
  }
  return tests.map((test) => splitOff(test, groups.length));
}

export function splitOff(test: number[], count: number): Split {
  const held = new Set(test);
  return { test, train: indices(count).filter((position) => !held.has(position)) };
}

/** Whether holding out any one group leaves enough to learn from. */
export function canSplit(groups: readonly number[]): boolean {
  return [...positionsBy(groups).values()].every(({ length }) => groups.length - length >= 3);
}
