import {
  type Answer,
  ItemcastError,
  type PanelMember,
  type Question,
  type RunOptions,
} from '@itemcast/contract';
import {
  askEndpoint,
  type CellOf,
  type Method,
  type OpenModel,
  once,
  openBackbone,
  openModel,
  type Session,
} from '@itemcast/qa-agents';
import { foldFor } from './folds.ts';
import { embeddingIdsOf, nameOf } from './members.ts';
import { type Panel, type TrainedType, trainedTypes } from './panel.ts';

type Examiner = OpenModel<Answer | null>;

/** A member that is ready to answer. Its models open on first use. */
export type Seat = {
  /** A fine-tuned member has a model for each type and fold. Any other has one for all its types. */
  models: { type?: TrainedType; model: OpenModel<unknown> }[];
} & (
  | { embedder: OpenModel<Float32Array>; ids: string[] }
  | { modelFor(question: Question): Examiner | 'trained-on' | undefined }
);

export function seatOf(
  panel: Panel,
  index: number,
  session: (run: RunOptions) => Promise<Session>,
  keep?: boolean,
): Seat {
  const member = panel.spec.members[index];
  const alone = (model: Examiner): Seat => ({ models: [{ model }], modelFor: () => model });
  if (member.kind === 'endpoint') {
    return alone({
      answer: (questions, run) => askEndpoint({ ...member, label: nameOf(member), questions }, run),
      warm: async () => {},
    });
  }

  const checkpoint = once((run) => openOwnBackbone(panel.backbones[index], member, run));
  const modelOf = <M extends Method>(method: M, suffix = ''): OpenModel<CellOf<M>> => {
    const request = { layers: member.layers, method, label: nameOf(member) + suffix, keep };
    const open = once(async (run) =>
      openModel(await session(run), { ...request, checkpoint: await checkpoint(run) }),
    );
    return {
      answer: async (questions, run) => (await open(run)).answer(questions, run),
      warm: async (question, run) => (await open(run)).warm(question, run),
    };
  };
  switch (member.kind) {
    case 'embedding': {
      const embedder = modelOf({ kind: 'embedding', parts: member.parts }, ', embeddings');
      return { models: [{ model: embedder }], embedder, ids: embeddingIdsOf(member) };
    }
    case 'span-qa':
      return alone(modelOf({ kind: 'span' }));
    case 'masked-lm':
      return alone(modelOf({ kind: 'masked-lm' }));
    case 'causal-lm':
      return alone(modelOf({ kind: 'causal-lm', scorings: member.scorings }));
    case 'fine-tuned':
      return tunedSeat(panel, index, modelOf);
  }
}

function tunedSeat(
  panel: Panel,
  index: number,
  modelOf: (method: Method & { kind: TrainedType }, suffix: string) => Examiner,
): Seat {
  const trained = trainedTypes.flatMap((type) => {
    const tunings = panel.tunings.filter((tuning) => tuning.member === index && tuning.type === type);
    const seen = (panel.seen[type] ?? []).map((marks) => new Set(marks));
    const folds = seen.map((_, fold) =>
      modelOf(
        { kind: type, versions: tunings.filter((tuning) => tuning.fold === fold) },
        `, ${type}${seen.length > 1 ? `, fold ${fold + 1}` : ''}`,
      ),
    );
    return tunings.length > 0 ? { type, seen, folds } : [];
  });
  return {
    models: trained.flatMap(({ type, folds }) => folds.map((model) => ({ type, model }))),
    modelFor(question) {
      const own = trained.find(({ type }) => type === question.type);
      const fold = own && foldFor(question, own.seen);
      return own && (fold === undefined ? 'trained-on' : own.folds[fold]);
    },
  };
}

/** Makes sure that it is the very model that the panel was built on. */
async function openOwnBackbone(
  backbone: Panel['backbones'][number],
  member: Exclude<PanelMember, { kind: 'endpoint' }>,
  run: RunOptions,
) {
  const checkpoint = await openBackbone({ name: member.backbone, ...backbone, use: member.kind }, run);
  if (checkpoint.digest === backbone?.digest) return checkpoint;
  throw new ItemcastError({
    code: 'invalid-input',
    message: `The model ${checkpoint.name} is not the one that the panel was built on.`,
    remedy: 'Restore its files, or build the panel again.',
    place: { file: checkpoint.folder },
  });
}
