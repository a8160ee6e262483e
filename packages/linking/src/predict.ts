import {
  ItemcastError,
  type PredictRequest,
  type PredictResult,
  parse,
  predictFromHumanSchema,
  predictFromPredictorSchema,
  type RunOptions,
} from '@itemcast/contract';
import { linkStudy } from './link.ts';
import { checkNewQuestions, predictNewQuestions } from './new-questions.ts';
import { openPredictor } from './open-predictor.ts';
import { answerPanel } from './panel/index.ts';
import { checkDestination, savePredictor } from './predictor/store.ts';
import { prepareStudy } from './study.ts';

const about = { what: 'The request' };
const placeSchema = predictFromPredictorSchema.pick({ predictor: true, engine: true });

/** Predicts every question of the bank that is not an anchor, from human data or from a saved predictor. */
export async function predict(request: PredictRequest, run: RunOptions = {}): Promise<PredictResult> {
  const given: { predictor?: unknown; human?: unknown } = request;
  if (given.predictor === undefined) return predictFromHuman(request, run);
  if (given.human === undefined) {
    const { predictor, engine } = parse(placeSchema, request, about);
    return (await openPredictor(predictor, { engine, keep: false })).predict(request, run);
  }
  throw new ItemcastError({
    code: 'usage',
    message: 'A saved predictor has its own anchors, so it takes no human data.',
    remedy: "Leave one of them out, or give people's answers to the new questions as a pilot.",
  });
}

async function predictFromHuman(given: PredictRequest, run: RunOptions): Promise<PredictResult> {
  const request = parse(predictFromHumanSchema, given, about);
  const study = await prepareStudy(request, run);
  const warnings = checkNewQuestions(request, study.unseen, study.people);
  const { out, engine } = request;
  if (out) await checkDestination(out);
  // A saved predictor keeps the panel's warnings, so those must not be about the new questions.
  const { predictor, consulted } = await linkStudy(
    study,
    request.method,
    out ? study.anchors : request.bank,
    run,
  );
  const { panel } = consulted;
  if (out) await savePredictor(predictor, out, panel);
  const { answers, warnings: own } =
    out && panel
      ? await answerPanel({ panel, questions: study.unseen, engine }, run)
      : { ...consulted, warnings: [] };
  const { people } = predictor.summary;
  return predictNewQuestions(
    { ...request, people },
    predictor,
    study.unseen,
    answers,
    [...warnings, ...own],
    run,
  );
}
