import { createRandom } from '@itemcast/irt-core';
import { expect, test } from 'vitest';
import { transpose } from '../math/matrix.ts';
import { indices } from '../math/statistics.ts';
import { solverByAnchors, solverByColumns } from './solvers.ts';
import { createWeigher } from './weigher.ts';

test.each([
  [7, 30],
  [30, 7],
])('the two solvers agree on %i anchors and %i columns', (anchors, width) => {
  const random = createRandom(1);
  const draw = (length) => Float64Array.from({ length }, () => random.normal());
  const rows = indices(anchors).map(() => draw(width));
  const table = { rows, columns: transpose(rows) };
  const precisions = Array.from(draw(anchors), (value) => Math.exp(3 * value));
  const [targets, priors] = [draw(anchors), draw(width).map(Math.exp)];
  const [byAnchors, byColumns] = [
    solverByAnchors(table, precisions, targets),
    solverByColumns(table, createWeigher(table.columns)(precisions, 0), targets),
  ].map(({ solve }) => {
    const { weights, determined, fitVariances } = solve(priors);
    return [...weights, ...determined, ...fitVariances()];
  });
  expect(byAnchors).toEqual(byColumns.map((value) => expect.closeTo(value, 7)));
});
