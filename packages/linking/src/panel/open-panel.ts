import type { EngineChoice, Question, RunOptions } from '@itemcast/contract';
import { once, openSession, together } from '@itemcast/qa-agents';
import { type Answered, gatherAnswers } from './gather-answers.ts';
import { viewOf } from './members.ts';
import type { Panel } from './panel.ts';
import { seatOf } from './seats.ts';

export interface PanelOptions {
  engine?: EngineChoice;
  /** For a panel that will be asked again and again: see `openModel`. */
  keep?: boolean;
}

export interface OpenPanel {
  /** Has every examinee answer every question that it can, and that it was not trained on. */
  answer(questions: Question[], run?: RunOptions): Promise<Answered>;
  /** Has every worker load the models for these types of question. No endpoint is asked. */
  warm(types: string[], run?: RunOptions): Promise<void>;
}

const common = { id: 'sample', question: 'Which day is it?', passage: 'It is today.' };
const samples: Question[] = [
  { ...common, type: 'choice', options: ['today', 'tomorrow'], answer: 0 },
  { ...common, type: 'span', answers: ['today'] },
  { ...common, type: 'text', answers: ['today'] },
];

/** The engine and each model are opened and checked once, when they are first needed. */
export function openPanel(panel: Panel, { engine, keep }: PanelOptions = {}): OpenPanel {
  const session = once((run) => openSession(engine, run));
  const seats = panel.spec.members.map((_, index) => seatOf(panel, index, session, keep));
  return {
    answer: (questions, run = {}) => gatherAnswers(panel, seats, questions, run),
    async warm(types, run = {}) {
      await together(seats, run, (seat, run, index) => {
        const views = samples
          .filter(({ type }) => types.includes(type))
          .flatMap((sample) => viewOf(panel.spec.members[index], sample) ?? []);
        return together(seat.models, run, async ({ type, model }, run) => {
          const sample = views.find((view) => view.type === (type ?? view.type));
          if (sample) await model.warm(sample, run);
        });
      });
    },
  };
}

/** Opens a panel for one call. */
export function answerPanel(
  { panel, questions, engine }: { panel: Panel; questions: Question[]; engine?: EngineChoice },
  run?: RunOptions,
): Promise<Answered> {
  return openPanel(panel, { engine }).answer(questions, run);
}
