/** Over the length of `a`. With two sums, an addition need not wait for the one before it. */
export function dot(a: Float64Array, b: Float64Array): number {
  let [even, odd, i] = [0, 0, 0];
  for (; i + 1 < a.length; i += 2) {
    even += a[i] * b[i];
    odd += a[i + 1] * b[i + 1];
  }
  return even + odd + (i < a.length ? a[i] * b[i] : 0);
}

/** target += factor * source */
export function addScaled(target: Float64Array, factor: number, source: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * source[i];
}

export function largestMagnitude(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) largest = Math.max(largest, Math.abs(values[i]));
  return largest;
}

/** A work array of at least `size` entries: the given one if it is long enough, or a longer copy. */
export function withRoom<Values extends Float64Array | Float32Array | Int32Array>(
  values: Values,
  size: number,
): Values {
  if (values.length >= size) return values;
  const longer = new (values.constructor as new (length: number) => Values)(
    Math.max(size, 2 * values.length),
  );
  longer.set(values);
  return longer;
}
