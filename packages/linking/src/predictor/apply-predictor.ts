import type { PanelAnswers, People, Prediction, Question, RunOptions, SetMean } from '@itemcast/contract';
import { flagQuestions } from '../explain/flags.ts';
import { findNeighbours } from '../explain/neighbours.ts';
import { reasonsFor } from '../explain/reasons.ts';
import { type Evidence, isTally, type Normal, update } from '../human/evidence.ts';
import { chanceCorrect, information } from '../human/takers.ts';
import { pick } from '../math/statistics.ts';
import { interval } from '../math/student.ts';
import { calibrated } from '../methods/cross-check.ts';
import { rawForecasts } from '../methods/default-method.ts';
import { paperDifficulties } from '../methods/paper-method.ts';
import { pickAnswers } from '../panel-answers.ts';
import { startTask } from '../progress.ts';
import { designRows } from '../regression/design.ts';
import { type Material, materialOf, signalsOf } from '../regression/encoder.ts';
import { splitGroups } from '../split-groups.ts';
import type { Predictor } from './predictor.ts';
import { type Member, QuestionSets } from './set-mean.ts';

interface Options {
  people?: People;
  pilot: Map<string, Evidence>;
  sets: { name: string; items: string[] }[];
}

/** Signals take far more room than the predictions made of them, so only those of one batch are held. */
const batchSize = 500;

/** Each question's prediction depends on that question alone. `answers` follow `questions`. */
export async function applyPredictor(
  predictor: Predictor,
  questions: Question[],
  answers: PanelAnswers,
  { people, pilot, sets }: Options,
  run: RunOptions,
): Promise<{ predictions: Prediction[]; sets: SetMean[] }> {
  const typical = people ?? { mean: predictor.calibration.plain.mean, sd: 1 };
  const means = new QuestionSets(predictor, [{ name: 'all new questions', items: answers.items }, ...sets]);
  const groups = splitGroups(questions);
  // The first embedding places a question among the anchors, so they must be the predictor's, in its order.
  const embeddings = predictor.embeddings.flatMap((id) =>
    answers.embeddings.filter((given) => given.id === id),
  );
  const batches = Math.ceil(questions.length / batchSize);
  const tick = startTask(batches > 1 ? run : { signal: run.signal }, 'link', 'Predicting', batches);

  const predictions: Prediction[] = [];
  for (let first = 0; first < questions.length; first += batchSize) {
    const batch = questions.slice(first, first + batchSize);
    const positions = batch.map((_, k) => first + k);
    const material = await materialOf(batch, pickAnswers({ ...answers, embeddings }, positions), run);
    for (const [k, { id, row, member, explanation }] of forecast(predictor, material, pilot).entries()) {
      const { prior, posterior, n } = member;
      means.add(id, { ...member, group: groups[first + k] }, row);
      predictions.push({
        id,
        ...interval(posterior),
        ...inPeople(posterior, predictor.calibration.plain, typical, people),
        ...explanation,
        pilot: pilot.has(id) ? { n, before: interval(prior) } : undefined,
      });
    }
    await tick();
  }
  return { predictions, sets: means.summarise(typical) };
}

function forecast(predictor: Predictor, material: Material, pilot: Options['pilot']) {
  const { model, encoder, calibration, anchors } = predictor;
  const signals = signalsOf(material, encoder.temperatures);
  const rows = designRows(encoder.design, signals);
  const regression = 'regression' in model ? model.regression : undefined;
  const raw =
    'regression' in model
      ? rawForecasts(model.regression, rows)
      : paperDifficulties(model.abilities, material.answers).map((mean) => ({ mean, variance: 1 }));
  const neighbours = findNeighbours(predictor.neighbourhood, material);
  const far = neighbours.map(({ far }) => far);
  const flags = flagQuestions(predictor, material, signals, far);

  return material.questions.map(({ id }, i) => {
    const prior = calibrated(calibration, raw[i]);
    const unlike = flags[i].some(({ code }) => code === 'unlike-anchors');
    // The check on the anchors says nothing of such a question, so it is no surer than a guess.
    if (unlike) prior.variance = Math.max(prior.variance, calibration.plain.variance);
    const evidence = pilot.get(id);
    const member: Omit<Member, 'group'> = {
      fitVariance: regression ? raw[i].variance - regression.residual : 0,
      unlike,
      prior,
      posterior: evidence ? update(prior, evidence) : prior,
      n: evidence && isTally(evidence) ? evidence.n : undefined,
    };
    const explanation = {
      reasons: regression ? reasonsFor(encoder.design, regression.weights, calibration.trust, rows[i]) : [],
      nearestAnchors: pick(anchors, neighbours[i].nearest).map(({ id, difficulty }) => ({ id, difficulty })),
      flags: flags[i],
    };
    return { id, row: rows[i], member, explanation };
  });
}

/** What a prediction means in people's answers. `typical` stands in for `people` where those are not known. */
function inPeople({ mean, variance }: Normal, plain: Normal, typical: People, people?: People) {
  const spread = Math.hypot(typical.sd, Math.sqrt(variance));
  const gained = Math.max(0, 1 / Math.max(variance, 1e-6) - 1 / plain.variance);
  return {
    se: Math.sqrt(variance),
    percentCorrect: people && 100 * chanceCorrect({ mean: people.mean, sd: spread }, mean),
    worthPeople: gained / information(typical, mean) || 0,
  };
}
