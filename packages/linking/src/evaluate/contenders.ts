import { type EvaluatedMethod, type RunOptions, textBaselineModels } from '@itemcast/contract';
import type { Evidence, Normal } from '../human/evidence.ts';
import { observe } from '../human/observe.ts';
import { mean, sd } from '../math/statistics.ts';
import { calibrated } from '../methods/cross-check.ts';
import { fitDefault, rawForecasts } from '../methods/default-method.ts';
import { linkExaminees, paperDifficulties } from '../methods/paper-method.ts';
import { regressDifficulty } from '../panel/index.ts';
import { noAnswers } from '../panel-answers.ts';
import { complete, pause } from '../progress.ts';
import { encode, fitEncoder, type Material } from '../regression/encoder.ts';
import { fitPlainPrior, fitRegression } from '../regression/regression.ts';
import type { Study } from '../study.ts';

export const methodLabels: Record<EvaluatedMethod, string> = {
  default: 'Default',
  'no-panel': 'Default, no panel',
  paper: "Paper's method",
  'paper-rescaled': "Paper's method, rescaled",
  mean: "Anchors' mean",
  bert: 'BERT regression',
  distilbert: 'DistilBERT regression',
};

/** One side of a split to learn from, and the other to forecast. */
export interface Contest {
  train: Material;
  test: Material;
  evidence: Evidence[];
  groups: number[];
  inputs: Study['inputs'];
  textBaselines?: boolean;
  run: RunOptions;
}

/** A method with no intervals gives a variance of 0. */
const point = (mean: number): Normal => ({ mean, variance: 0 });

/** Every method's forecasts, and the anchors' mean. No method sees the human data of the test side. */
export async function runContest(contest: Contest) {
  const { train, test, evidence, inputs, textBaselines, run } = contest;
  const forecasts = new Map<EvaluatedMethod, Normal[]>([['default', await forecastByDefault(contest)]]);
  if (train.answers.examinees.length + train.answers.embeddings.length > 0) {
    const [bareTrain, bareTest] = [train, test].map((side) => ({
      ...side,
      answers: noAnswers(side.answers.items),
    }));
    forecasts.set('no-panel', await forecastByDefault({ ...contest, train: bareTrain, test: bareTest }));
  }
  const link =
    train.answers.examinees.length > 0
      ? await linkExaminees(inputs, train.answers, evidence, 'fold', run)
      : undefined;
  if (link) {
    const [known, predicted] = [train, test].map(({ answers }) => paperDifficulties(link.examinees, answers));
    forecasts.set('paper', predicted.map(point));
    forecasts.set('paper-rescaled', rescale(known, evidence, predicted));
  }
  const plain = fitPlainPrior(evidence);
  forecasts.set(
    'mean',
    test.questions.map(() => plain),
  );
  for (const { method, backbone } of textBaselines ? textBaselineModels : []) {
    const examples = observe(plain, evidence).map(({ mean }, i) => ({
      question: train.questions[i],
      difficulty: mean,
    }));
    const { engine, seed } = inputs;
    const predicted = await regressDifficulty(
      { backbone, train: examples, test: test.questions, engine, seed },
      run,
    );
    forecasts.set(method, predicted.map(point));
  }
  return { forecasts, baseline: plain.mean, link };
}

async function forecastByDefault({ train, test, evidence, groups, inputs, run }: Contest): Promise<Normal[]> {
  const { encoder, rows } = await complete(fitEncoder(train), run);
  const training = { evidence, groups, seed: inputs.seed, tick: () => pause(run) };
  const { regression, calibration } = await fitDefault(rows, encoder.design.blocks, training, run);
  return rawForecasts(regression, encode(encoder, test)).map((raw) => calibrated(calibration, raw));
}

/** A ridge regression of the anchors' difficulties on the paper's estimates of them. */
function rescale(known: number[], evidence: Evidence[], predicted: number[]): Normal[] {
  const [centre, spread] = [mean(known), sd(known) || 1];
  const rows = (values: number[]) => values.map((value) => Float64Array.of(1, (value - centre) / spread));
  return rawForecasts(fitRegression(rows(known), [{ size: 1, share: 0.1 }], evidence), rows(predicted));
}
