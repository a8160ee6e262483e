import type { PanelAnswers, Question, RunOptions } from '@itemcast/contract';
import type { Steps } from '@itemcast/irt-core';
import type { Matrix } from '../math/matrix.ts';
import { pick } from '../math/statistics.ts';
import { pickAnswers } from '../panel-answers.ts';
import { complete } from '../progress.ts';
import { fitTemperatures, panelSignals, type Temperatures } from '../signals/panel-signals.ts';
import { plainSignals } from '../signals/plain-signals.ts';
import { joinSignals, pickSignals, type Signals } from '../signals/signal.ts';
import { type Design, designRows, fitDesign } from './design.ts';

/** Questions with all that is known of them before any person answers. Everything is in the same order. */
export interface Material {
  questions: Question[];
  plain: Signals;
  answers: PanelAnswers;
}

/** `answers` follow `questions`. */
export async function materialOf(
  questions: Question[],
  answers: PanelAnswers,
  run: RunOptions,
): Promise<Material> {
  return { questions, plain: await complete(plainSignals(questions), run), answers };
}

export function pickMaterial({ questions, plain, answers }: Material, positions: number[]): Material {
  return {
    questions: pick(questions, positions),
    plain: pickSignals(plain, positions),
    answers: pickAnswers(answers, positions),
  };
}

/** Turns material into the regression's rows. It is fitted without human data. */
export interface Encoder {
  temperatures: Temperatures;
  design: Design;
}

export const signalsOf = ({ questions, plain, answers }: Material, temperatures: Temperatures) =>
  joinSignals(plain, panelSignals(questions, answers, temperatures));

/** Also gives the rows of this material. */
export function* fitEncoder(material: Material): Steps<{ encoder: Encoder; rows: Matrix }> {
  const temperatures = fitTemperatures(material.answers);
  yield 0;
  const { design, rows } = yield* fitDesign(signalsOf(material, temperatures));
  return { encoder: { temperatures, design }, rows };
}

export const encode = ({ temperatures, design }: Encoder, material: Material) =>
  designRows(design, signalsOf(material, temperatures));
