import {
  parse,
  type RunOptions,
  type TrainPanelRequest,
  trainPanelRequestSchema,
  type Warning,
} from '@itemcast/contract';
import {
  type Checkpoint,
  checkEndpoint,
  digest,
  fineTune,
  openBackbone,
  openSession,
  type Session,
  together,
} from '@itemcast/qa-agents';
import { choosePanel } from './choose-panel.ts';
import { nameOf, viewOf } from './members.ts';
import type { Panel, Tuning } from './panel.ts';
import { anchorsOf, planTraining, type TrainingRun } from './training-plan.ts';

/** Builds a panel for a bank. Members that could take none of its anchors are left out. */
export async function trainPanel(
  input: TrainPanelRequest,
  run: RunOptions = {},
): Promise<{ panel: Panel; warnings: Warning[] }> {
  const request = parse(trainPanelRequestSchema, input, { what: 'The request' });
  const anchors = anchorsOf(request);
  const chosen = await choosePanel(request.panel, anchors);
  if ('tunings' in chosen) {
    const unused = {
      code: 'corpus-unused',
      message: 'The corpus is not used: the panel is already trained.',
    };
    return { panel: chosen, warnings: request.corpus ? [unused] : [] };
  }
  const members = chosen.spec.members.filter((member) =>
    anchors.some((question) => viewOf(member, question)),
  );
  const spec = { ...chosen.spec, members };
  const { runs, seen, warnings } = planTraining(spec, request);

  // Every model is fetched and checked before any is trained.
  const checkpoints: (Checkpoint | null)[] = [];
  for (const member of members) {
    if (member.kind === 'endpoint') await checkEndpoint(member.model, run);
    checkpoints.push(
      member.kind === 'endpoint'
        ? null
        : await openBackbone({ name: member.backbone, use: member.kind }, run),
    );
  }
  const session = checkpoints.some(Boolean) ? await openSession(request.engine, run) : undefined;
  const sharesCores = runs.length > 1 || runs.some(({ member }) => !member.snapshots);
  // As with three folds on two workers, where the last would otherwise train alone.
  const uneven = session !== undefined && runs.length > session.size && runs.length % session.size > 0;
  const tunings = await together(runs, run, async (plan, run) => {
    const checkpoint = checkpoints[plan.index];
    return session && checkpoint
      ? train(session, plan, { checkpoint, seed: request.seed, sharesCores, uneven }, run)
      : [];
  });
  const backbones = checkpoints.map(
    (one) => one && { name: one.name, revision: one.revision, digest: one.digest },
  );
  return {
    panel: { spec, seed: request.seed, engine: session?.engine, backbones, tunings: tunings.flat(), seen },
    warnings: [...(chosen.warnings ?? []), ...warnings],
  };
}

async function train(
  session: Session,
  plan: TrainingRun,
  {
    seed,
    uneven,
    ...shared
  }: { checkpoint: Checkpoint; seed: number; sharesCores: boolean; uneven: boolean },
  run: RunOptions,
) {
  const { index, member, type, fold, folds, stages } = plan;
  const { layers, trainedLayers, epochs, learningRate, batchSize, snapshots } = member;
  const inHalves = uneven && snapshots;

  async function stage(
    { size, trainedOn, questions }: TrainingRun['stages'][number],
    run: RunOptions,
    from?: Tuning,
  ) {
    const label = `${nameOf(member)}@${size}, ${type}${folds > 1 ? `, fold ${fold + 1}` : ''}`;
    const ownSeed = Number.parseInt(digest([seed, fold, size]).slice(0, 7), 16);
    const recipe = { task: type, questions, trainedLayers, epochs, learningRate, batchSize, seed: ownSeed };
    const weights =
      from && questions.length === 0
        ? from
        : await fineTune(session, { ...shared, layers, from, inHalves, label, ...recipe }, run);
    return { ...weights, member: index, type, fold, size, trainedOn };
  }

  if (!snapshots) return together(stages, run, (one, run) => stage(one, run));
  const tunings: Tuning[] = [];
  for (const one of stages) tunings.push(await stage(one, run, tunings.at(-1)));
  return tunings;
}
