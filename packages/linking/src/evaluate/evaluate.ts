import {
  type EvaluateRequest,
  type EvaluateResult,
  evaluateRequestSchema,
  parse,
  type RunOptions,
} from '@itemcast/contract';
import { createRandom } from '@itemcast/irt-core';
import { consultPanel } from '../consult-panel.ts';
import { diagnosePanel } from '../explain/diagnostics.ts';
import { measure } from '../human/measure.ts';
import { pick } from '../math/statistics.ts';
import { judge } from '../methods/verdict.ts';
import { selectAnswers, withoutAbsent } from '../panel-answers.ts';
import { provenanceOf } from '../provenance.ts';
import { materialOf } from '../regression/encoder.ts';
import { fitPlainPrior } from '../regression/regression.ts';
import { fitTemperatures } from '../signals/panel-signals.ts';
import { prepareStudy, requireAnchors } from '../study.ts';
import { compete } from './compete.ts';
import { paperTables } from './paper-tables.ts';
import { ceilingOf, curvePoint, scoreMethod } from './scores.ts';
import { curveSplits, paperSplits, repeatedFolds } from './splits.ts';

const fewestAnchors = 10;

/** Cross-validates every method on the same splits, against the same truth. */
export async function evaluate(request: EvaluateRequest, run: RunOptions = {}): Promise<EvaluateResult> {
  const { protocol, folds, curve, textBaselines, ...inputs } = parse(evaluateRequestSchema, request, {
    what: 'The request',
  });
  const study = await prepareStudy(inputs, run);
  const { anchors, groups, evidence, people } = study;
  requireAnchors(anchors.length, fewestAnchors);
  const random = createRandom(inputs.seed);
  const repeats = protocol === 'paper' ? 10 : (inputs.repeats ?? (anchors.length <= 300 ? 3 : 1));
  const splits =
    protocol === 'paper'
      ? paperSplits(anchors.length, random)
      : repeatedFolds(groups, folds, repeats, random);

  const consulted = await consultPanel(study, anchors, run);
  const material = await materialOf(anchors, withoutAbsent(selectAnswers(consulted.answers, study.ids)), run);
  const plain = fitPlainPrior(evidence);
  const arena = { study, material, plain, run };

  const { outcomes, firstLink } = await compete(arena, {
    label: 'Cross-validating',
    splits,
    evidenceFor: async ({ test }) =>
      (await measure(inputs, study.ids, { signal: run.signal }, pick(study.ids, test))).evidence,
    textBaselines,
  });
  const points = [];
  for (const size of new Set(curve.toSorted((a, b) => a - b))) {
    const drawn = await compete(arena, {
      label: `Learning from ${size} anchors`,
      splits: curveSplits(groups, size, random),
      evidenceFor: async () => evidence,
    });
    points.push(...[...drawn.outcomes].map(([method, all]) => curvePoint(size, method, all)));
  }

  const byDefault = outcomes.get('default') ?? [];
  return {
    protocol,
    folds: splits.length / repeats,
    repeats,
    verdict: judge(
      byDefault,
      byDefault.map(({ anchor }) => groups[anchor]),
      plain.variance,
      anchors.length,
    ),
    methods: [...outcomes].map(([method, all]) => scoreMethod(study, method, all)),
    ceiling: ceilingOf(evidence, plain),
    curve: points,
    paperTables:
      protocol === 'paper' ? paperTables(outcomes, material.answers.examinees, firstLink) : undefined,
    people,
    panel: diagnosePanel(material.answers, fitTemperatures(material.answers), { evidence, plain, people }),
    provenance: provenanceOf(study, material.answers, consulted.panel?.engine),
    warnings: [...study.warnings, ...consulted.warnings],
  };
}
