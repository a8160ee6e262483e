import { type Matrix, multiplied, multiplyRows } from '../math/matrix.ts';
import { mean, sd } from '../math/statistics.ts';

export interface Weighted {
  /** One for each anchor. */
  precisions: number[];
  /** The lower triangle of Xᵀ·diag(precisions)·X. */
  gram: Matrix;
}

/**
 * Gives the columns' weighted products, the dearest part of a fit. When the precisions are a multiple of the last
 * ones to within the share `tolerance`, that multiple stands in for them, and the products are only rescaled.
 */
export function createWeigher(columns: Matrix): (precisions: number[], tolerance: number) => Weighted {
  let last: Weighted | undefined;
  return (precisions, tolerance) => {
    const ratios = last?.precisions.map((earlier, i) => precisions[i] / earlier) ?? [];
    const factor = mean(ratios);
    if (last && sd(ratios) <= tolerance * factor) {
      return {
        precisions: last.precisions.map((earlier) => factor * earlier),
        gram: last.gram.map((row) => multiplied(row, () => factor)),
      };
    }
    const roots = precisions.map(Math.sqrt);
    const weighted = columns.map((column) => multiplied(column, (i) => roots[i]));
    last = { precisions, gram: multiplyRows(weighted, weighted, 'gram') };
    return last;
  };
}
