import type { EvaluatedMethod, RunOptions } from '@itemcast/contract';
import type { Split } from '../folds.ts';
import type { Evidence, Normal } from '../human/evidence.ts';
import { observe } from '../human/observe.ts';
import { pick } from '../math/statistics.ts';
import type { PaperLink } from '../methods/paper-method.ts';
import { startTask } from '../progress.ts';
import { type Material, pickMaterial } from '../regression/encoder.ts';
import type { Study } from '../study.ts';
import { runContest } from './contenders.ts';
import type { Outcome } from './scores.ts';

export interface Arena {
  study: Study;
  material: Material;
  /** All the anchors' distribution. It defines the truth, and no method sees it. */
  plain: Normal;
  run: RunOptions;
}

interface Round {
  label: string;
  splits: Split[];
  /** All the anchors' evidence, as a split sees it. */
  evidenceFor: (split: Split) => Promise<Evidence[]>;
  textBaselines?: boolean;
}

/** Runs every method on each split. */
export async function compete(
  { study, material, plain, run }: Arena,
  { label, splits, evidenceFor, textBaselines }: Round,
) {
  const outcomes = new Map<EvaluatedMethod, Outcome[]>();
  let firstLink: PaperLink | undefined;
  if (splits.length === 0) return { outcomes };
  const tick = startTask(run, 'evaluate', label, splits.length);
  for (const [number, split] of splits.entries()) {
    const evidence = await evidenceFor(split);
    const { forecasts, baseline, link } = await runContest({
      train: pickMaterial(material, split.train),
      test: pickMaterial(material, split.test),
      evidence: pick(evidence, split.train),
      groups: pick(study.groups, split.train),
      inputs: study.inputs,
      textBaselines,
      run,
    });
    firstLink ??= link;
    const observed = observe(plain, evidence);
    for (const [method, own] of forecasts) {
      const added = split.test.map((anchor, k) => ({
        anchor,
        split: number,
        baseline,
        evidence: evidence[anchor],
        observed: observed[anchor],
        forecast: own[k],
      }));
      outcomes.set(method, [...(outcomes.get(method) ?? []), ...added]);
    }
    await tick();
  }
  return { outcomes, firstLink };
}
