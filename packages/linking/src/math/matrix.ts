import { dot } from '@itemcast/irt-core';

/** A list of rows. */
export type Matrix = Float64Array[];

export function zeros(rows: number, columns: number): Matrix {
  const cells = new Float64Array(rows * columns);
  return Array.from({ length: rows }, (_, row) => cells.subarray(row * columns, (row + 1) * columns));
}

/** Several times as fast as a typed array's own `map`. */
export function multiplied(values: Float64Array, factorAt: (position: number) => number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = values[i] * factorAt(i);
  return result;
}

export function transpose(matrix: Matrix): Matrix {
  const result = zeros(matrix[0]?.length ?? 0, matrix.length);
  matrix.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) result[j][i] = row[j];
  });
  return result;
}

/**
 * A·Bᵀ: the dot product of each row of `a` with each row of `b`. With `gram`, where `b` is `a`, only the
 * lower triangle is sure to be filled. With `triangular`, `b` is lower triangular and its zeros are skipped.
 * Nearly all of a fit's time is spent here; blocks of 2 by 4 keep the sums in registers.
 */
export function multiplyRows(a: Matrix, b: Matrix, shape?: 'gram' | 'triangular'): Matrix {
  const result = zeros(a.length, b.length);
  const last = b.length - 1;
  for (let i = 0; i < a.length; i += 2) {
    const i1 = Math.min(i + 1, a.length - 1);
    const [a0, a1, out0, out1] = [a[i], a[i1], result[i], result[i1]];
    const end = shape === 'gram' ? i1 : last;
    for (let j = 0; j <= end; j += 4) {
      const [j1, j2, j3] = [Math.min(j + 1, last), Math.min(j + 2, last), Math.min(j + 3, last)];
      const [b0, b1, b2, b3] = [b[j], b[j1], b[j2], b[j3]];
      const length = shape === 'triangular' ? j3 + 1 : a0.length;
      let [s00, s01, s02, s03, s10, s11, s12, s13] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let k = 0; k < length; k++) {
        const x0 = a0[k];
        const x1 = a1[k];
        const y0 = b0[k];
        const y1 = b1[k];
        const y2 = b2[k];
        const y3 = b3[k];
        s00 += x0 * y0;
        s01 += x0 * y1;
        s02 += x0 * y2;
        s03 += x0 * y3;
        s10 += x1 * y0;
        s11 += x1 * y1;
        s12 += x1 * y2;
        s13 += x1 * y3;
      }
      out0[j] = s00;
      out0[j1] = s01;
      out0[j2] = s02;
      out0[j3] = s03;
      out1[j] = s10;
      out1[j1] = s11;
      out1[j2] = s12;
      out1[j3] = s13;
    }
  }
  return result;
}

/** Adds `factors[j]` times `rows[j]` to `target`, for each factor. With `triangular`, the rows' zeros are skipped. */
export function addCombination(
  target: Float64Array,
  factors: Float64Array,
  rows: Matrix,
  shape?: 'triangular',
): void {
  const last = factors.length - 1;
  for (let j = 0; j <= last; j += 4) {
    const [j1, j2, j3] = [Math.min(j + 1, last), Math.min(j + 2, last), Math.min(j + 3, last)];
    const [r0, r1, r2, r3] = [rows[j], rows[j1], rows[j2], rows[j3]];
    const [f0, f1, f2, f3] = [
      factors[j],
      j1 > j ? factors[j1] : 0,
      j2 > j1 ? factors[j2] : 0,
      j3 > j2 ? factors[j3] : 0,
    ];
    const length = shape === 'triangular' ? j3 + 1 : target.length;
    for (let k = 0; k < length; k++) target[k] += f0 * r0[k] + f1 * r1[k] + f2 * r2[k] + f3 * r3[k];
  }
}

/**
 * L⁻¹, where L·Lᵀ is the positive definite `matrix` plus `diagonal`; the inverse of that sum is L⁻ᵀ·L⁻¹.
 * Reads the lower triangle only.
 */
export function inverseCholesky(matrix: Matrix, diagonal: Float64Array): Matrix {
  const size = matrix.length;
  // Each row of L up to its diagonal, which is in `pivots`.
  const lower = zeros(size, size).map((row, i) => row.subarray(0, i));
  const pivots = new Float64Array(size);
  const inverse = zeros(size, size);
  for (let i = 0; i < size; i++) {
    const [row, out] = [lower[i], inverse[i]];
    for (let j = 0; j < i; j++) row[j] = (matrix[i][j] - dot(lower[j], row)) / pivots[j];
    pivots[i] = Math.sqrt(matrix[i][i] + diagonal[i] - dot(row, row));
    addCombination(out, row, inverse, 'triangular');
    out[i] = -1;
    for (let k = 0; k <= i; k++) out[k] /= -pivots[i];
  }
  return inverse;
}
