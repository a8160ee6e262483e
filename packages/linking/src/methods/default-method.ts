import type { RunOptions } from '@itemcast/contract';
import { dot } from '@itemcast/irt-core';
import type { Normal } from '../human/evidence.ts';
import type { Matrix } from '../math/matrix.ts';
import { indices, pick } from '../math/statistics.ts';
import { complete } from '../progress.ts';
import { type ColumnGroup, fitRegressionInSteps, type Regression } from '../regression/regression.ts';
import { rowVariances } from '../regression/solvers.ts';
import { crossCheck, type Training } from './cross-check.ts';

/** The regression on all the anchors, and its out-of-fold check with every variance tuned inside the fold. */
export async function fitDefault(rows: Matrix, blocks: ColumnGroup[], training: Training, run: RunOptions) {
  const fitOn = (train: number[]) =>
    complete(fitRegressionInSteps(pick(rows, train), blocks, pick(training.evidence, train)), run);
  const checked = await crossCheck(
    training,
    async ({ train, test }) => rawForecasts(await fitOn(train), pick(rows, test)),
    true,
  );
  return { ...checked, regression: await fitOn(indices(rows.length)) };
}

export function rawForecasts({ origin, weights, factor, residual }: Regression, rows: Matrix): Normal[] {
  return rowVariances(factor, rows).map((variance, i) => ({
    mean: origin + dot(rows[i], weights),
    variance: variance + residual,
  }));
}
