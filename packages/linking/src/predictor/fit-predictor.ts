import type { HeldOut, LinkMethod, Question, RunOptions } from '@itemcast/contract';
import type { Consultation } from '../consult-panel.ts';
import { diagnosePanel } from '../explain/diagnostics.ts';
import { findRegulars } from '../explain/flags.ts';
import { fitNeighbourhood } from '../explain/neighbours.ts';
import { signalShares } from '../explain/reasons.ts';
import { type Evidence, isExact, update } from '../human/evidence.ts';
import { pick } from '../math/statistics.ts';
import { interval } from '../math/student.ts';
import { crossCheck, foldsOf, type Training, type Trial } from '../methods/cross-check.ts';
import { fitDefault } from '../methods/default-method.ts';
import { linkExaminees, paperDifficulties } from '../methods/paper-method.ts';
import { judge } from '../methods/verdict.ts';
import { pickAnswers, selectAnswers, withoutAbsent } from '../panel-answers.ts';
import { complete, startTask } from '../progress.ts';
import { provenanceOf } from '../provenance.ts';
import { fitEncoder, type Material, materialOf } from '../regression/encoder.ts';
import { familyLabels } from '../signals/signal.ts';
import { fingerprint, type Study } from '../study.ts';
import type { Predictor } from './predictor.ts';

export async function fitPredictor(
  study: Study,
  method: LinkMethod,
  { answers, panel }: Consultation,
  run: RunOptions,
): Promise<Predictor> {
  const { anchors, evidence, groups, people, inputs } = study;
  const tick = startTask(run, 'link', 'Learning from the anchors', foldsOf(groups, inputs.seed).length + 2);
  const material = await materialOf(anchors, withoutAbsent(selectAnswers(answers, study.ids)), run);
  const { encoder, rows } = await complete(fitEncoder(material), run);
  await tick();

  const training = { evidence, groups, seed: inputs.seed, tick };
  const { calibration, trials, ...model } =
    method === 'paper'
      ? await fitPaper(study, material, training, run)
      : await fitDefault(rows, encoder.design.blocks, training, run);
  const { plain } = calibration;
  const abilities = 'abilities' in model ? model.abilities : undefined;
  const summary = {
    method,
    verdict: judge(trials, groups, plain.variance),
    heldOut: inBankOrder(
      study,
      trials.map((trial, i) => heldOutOf(anchors[i], trial, evidence[i])),
    ),
    signals:
      'regression' in model
        ? signalShares(encoder.design, model.regression.weights, rows)
        : [{ label: familyLabels.doubt, share: 1 }],
    people,
    panel: diagnosePanel(material.answers, encoder.temperatures, { evidence, plain, people }, abilities),
    provenance: provenanceOf(study, material.answers, panel?.engine),
    warnings: study.warnings,
  };
  const neighbourhood = fitNeighbourhood(material, groups);
  await tick();
  return {
    summary,
    embeddings: material.answers.embeddings.map(({ id }) => id),
    anchors: anchors.map((anchor, i) => ({
      id: anchor.id,
      fingerprint: fingerprint(anchor),
      difficulty: update(plain, evidence[i]).mean,
    })),
    regulars: findRegulars(material),
    encoder,
    neighbourhood,
    calibration,
    model,
  };
}

/** The paper gives no intervals, so each forecast starts with a variance of 1 for the check to scale. */
async function fitPaper(
  { inputs, evidence }: Study,
  { answers }: Material,
  training: Training,
  run: RunOptions,
) {
  const checked = await crossCheck(
    training,
    async ({ train, test }) => {
      const link = await linkExaminees(
        inputs,
        pickAnswers(answers, train),
        pick(evidence, train),
        'fold',
        run,
      );
      return paperDifficulties(link.examinees, pickAnswers(answers, test)).map((mean) => ({
        mean,
        variance: 1,
      }));
    },
    false,
  );
  return { ...checked, abilities: (await linkExaminees(inputs, answers, evidence, 'full', run)).examinees };
}

export function heldOutOf(
  { id, topic }: Question,
  { observed, forecast }: Trial,
  evidence: Evidence,
): HeldOut {
  const { difficulty: predicted, lower, upper } = interval(forecast);
  const combined =
    isExact(evidence) || forecast.variance === 0 ? undefined : interval(update(forecast, evidence));
  return {
    id,
    topic,
    observed: observed.mean,
    observedSe: Math.sqrt(observed.variance),
    predicted,
    lower,
    upper,
    combined,
  };
}

export function inBankOrder({ inputs }: Study, heldOut: HeldOut[]): HeldOut[] {
  const byId = new Map(heldOut.map((one) => [one.id, one]));
  return inputs.bank.flatMap(({ id }) => byId.get(id) ?? []);
}
