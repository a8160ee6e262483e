import type { Question } from '@itemcast/contract';
import { lengthOf } from './content.ts';

/** About four batches, and a second's work for a model with this many weights in its layers. */
const [usualCharacters, usualWeights] = [16_000, 40e6];
const gpuFactor = 8;

/**
 * A few seconds' work for a core, so that little is lost to a kill and the workers finish together. Where lone
 * questions have to get in between, it is about one second's.
 */
export function pieceCharacters(
  weights: number,
  { onGpu, brief }: { onGpu: boolean; brief: boolean },
): number {
  return usualCharacters * Math.min(1, ((brief ? 1 : 3) * usualWeights) / weights) * (onGpu ? gpuFactor : 1);
}

const passageOf = ({ passage = '' }: Question) => passage;

/** Longest first, with like lengths together, and a passage's questions side by side. */
export function splitIntoPieces(questions: Question[], size: number): Question[][] {
  const sorted = questions.toSorted(
    (a, b) =>
      passageOf(b).length - passageOf(a).length ||
      Number(passageOf(a) > passageOf(b)) - Number(passageOf(a) < passageOf(b)) ||
      lengthOf(b) - lengthOf(a),
  );
  const pieces: Question[][] = [];
  let characters = Infinity;
  for (const [k, question] of sorted.entries()) {
    // A language model reads a passage once for all of a piece's questions, so it is worth keeping them together.
    const samePassage = question.passage && question.passage === sorted[k - 1]?.passage;
    if (characters >= (samePassage ? Math.max(size, usualCharacters) : size)) {
      pieces.push([]);
      characters = 0;
    }
    pieces.at(-1)?.push(question);
    characters += lengthOf(question);
  }
  return pieces;
}
