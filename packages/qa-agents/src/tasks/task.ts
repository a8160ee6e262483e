import type { Answer, Question } from '@itemcast/contract';
import type { Random } from '@itemcast/irt-core';
import type { Model } from '../model/model.ts';
import type { Sequence } from '../model/sequences.ts';

/** A question as a model's input, and how to make sense of the outputs. With no sequences, it does not fit. */
export interface Reading<Result = Answer> {
  sequences: Sequence[];
  finish(outputs: Float32Array[]): Result;
}

/** `loss` writes its gradient by the outputs into `gradients`, which start at zero. */
export interface Example {
  sequences: Sequence[];
  loss(outputs: Float32Array[], gradients: Float32Array[]): number;
}

/** What a backbone can be fine-tuned for: a linear layer over its tokens, and the meaning of that layer's outputs. */
export interface Task<Q extends Question = Question, Result = Answer> {
  head: { name: string; outputs: number };
  read(model: Model, question: Q): Promise<Reading<Result>>;
  example(model: Model, question: Q & { target?: number }, random: Random): Promise<Example>;
}

export const range = (start: number, length: number): number[] => Array.from({ length }, (_, k) => start + k);
