import {
  ItemcastError,
  type LinkMethod,
  type LinkRequest,
  type LinkResult,
  linkRequestSchema,
  parse,
  type Question,
  type RunOptions,
} from '@itemcast/contract';
import { consultPanel, hasPanel } from './consult-panel.ts';
import { fitPredictor } from './predictor/fit-predictor.ts';
import { checkDestination, loadPredictor, savePredictor } from './predictor/store.ts';
import { prepareStudy, type Study } from './study.ts';

/** Learns from the anchors, and saves a predictor in `request.out`. */
export async function link(request: LinkRequest, run: RunOptions = {}): Promise<LinkResult> {
  const { method, out, ...inputs } = parse(linkRequestSchema, request, { what: 'The request' });
  await checkDestination(out);
  const study = await prepareStudy(inputs, run);
  const { predictor, consulted } = await linkStudy(study, method, study.anchors, run);
  await savePredictor(predictor, out, consulted.panel);
  return { ...predictor.summary, predictor: out };
}

/** What linking found, from a saved predictor. */
export async function readPredictor(folder: string): Promise<LinkResult> {
  return { ...(await loadPredictor(folder)).summary, predictor: folder };
}

/** `questions` are those that the panel answers: the anchors, and any to be predicted in the same run. */
export async function linkStudy(study: Study, method: LinkMethod, questions: Question[], run: RunOptions) {
  const requireExaminees = (present: boolean) => {
    if (present || method !== 'paper') return;
    const remedy = 'Give a panel or recorded answers, or use the default method.';
    throw new ItemcastError({
      code: 'usage',
      message: "The paper's method needs examinees, and there are none.",
      remedy,
    });
  };
  requireExaminees(hasPanel(study));
  const consulted = await consultPanel(study, questions, run);
  requireExaminees(consulted.answers.examinees.length > 0);
  const warnings = [...study.warnings, ...consulted.warnings];
  return { predictor: await fitPredictor({ ...study, warnings }, method, consulted, run), consulted };
}
