/**
 * How a batch's sizes are rounded up. TensorFlow keeps about 1 MB of oneDNN's kernels for each shape of matrix
 * product, up to 1,024 of them and with no setting for fewer, so the fewer shapes there are the better.
 */
export interface Sizes {
  /** Of all its sequences together. */
  tokens(tokens: number): number;
  /** Of the rectangle that attention works on. */
  count(sequences: number): number;
  length(longest: number): number;
}

/** Always adds at least one, so that there is a spare row whose gradient is zero. */
const above = (size: number, step: number) => step * Math.ceil((size + 1) / step);
/** The step that gives this many sizes between one power of two and the next. */
const stepAt = (size: number, sizesPerDoubling: number) =>
  2 ** Math.floor(Math.log2(size)) / sizesPerDoubling;

/** A training run's batches are much alike. */
export const trainingSizes: Sizes = {
  tokens: (tokens) => above(tokens, 32),
  count: (sequences) => sequences,
  length: (longest) => above(longest, 8),
};

/**
 * A worker may answer for weeks, in batches of any size, and a lone question should not be padded much. Lengths
 * are whole vectors of 16: softmax sums a remainder in another order, so padding would change an answer.
 */
export const answeringSizes: Sizes = {
  tokens: (tokens) => above(tokens, tokens < 128 ? 16 : 32),
  count: (sequences) => above(sequences - 1, Math.max(1, stepAt(sequences, 2))),
  length: (longest) => above(longest, Math.max(16, stepAt(longest, 8))),
};
