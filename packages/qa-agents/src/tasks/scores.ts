import type { Answer, ChoiceQuestion } from '@itemcast/contract';
import { sumSimple as sum } from 'simple-statistics';

export function logSumExp(scores: readonly number[]): number {
  const most = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return most + Math.log(sum(scores.map((score) => Math.exp(score - most))));
}

/** Softmax cross-entropy, and its gradient by the scores. */
export function crossEntropy(scores: number[], target: number): { loss: number; gradient: number[] } {
  const total = logSumExp(scores);
  return {
    loss: total - scores[target],
    gradient: scores.map((score, k) => Math.exp(score - total) - Number(k === target)),
  };
}

/** From a score for each option. A tie is not a right answer. */
export function choose({ options, answer }: ChoiceQuestion, scores: number[]): Answer {
  const rivals = scores.filter((_, option) => option !== answer);
  return {
    correct: scores[answer] > Math.max(...rivals),
    probability: Math.min(1, Math.exp(scores[answer] - logSumExp(scores))),
    scores: [scores[answer], ...rivals],
    given: options[scores.indexOf(Math.max(...scores))],
  };
}

/** How likely a language model finds a text, and whether each of its tokens is the model's first choice. */
export interface Likelihood {
  logProbability: number;
  greedy: boolean;
}

/** From the vocabulary head's two outputs for each token of a text. */
export function likelihoodOf(outputs: Float32Array): Likelihood {
  return {
    logProbability: sum([...outputs].filter((_, k) => k % 2 === 0)),
    greedy: outputs.filter((_, k) => k % 2 === 1).every((shortfall) => shortfall === 0),
  };
}

/** From the likelihood of each accepted answer. Its one rival is everything else. */
export function typeIn(accepted: Likelihood[]): Answer {
  // In bfloat16, a probability above 0.995 cannot be told from 1.
  const key = Math.min(logSumExp(accepted.map(({ logProbability }) => logProbability)), Math.log(0.995));
  return {
    correct: accepted.some(({ greedy }) => greedy),
    probability: Math.exp(key),
    scores: [key, Math.log(-Math.expm1(key))],
  };
}
