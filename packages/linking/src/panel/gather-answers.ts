import type { Answer, PanelAnswers, PanelMember, Question, RunOptions, Warning } from '@itemcast/contract';
import { type OpenModel, together } from '@itemcast/qa-agents';
import { pause } from '../progress.ts';
import { trainedExaminees } from './describe-panel.ts';
import { viewOf } from './members.ts';
import type { Panel } from './panel.ts';
import type { Seat } from './seats.ts';

export interface Answered {
  answers: PanelAnswers;
  warnings: Warning[];
}

/** Some questions, by their place in the list, as one member sees them. */
type Sheet = { place: number; question: Question }[];

/** Finding a fold takes hashing, so other callers and a stop are heard between this many questions. */
const handedOutAtOnce = 1000;

/** Hands the questions out to each member's models, and puts their answers back in order. */
export async function gatherAnswers(
  panel: Panel,
  seats: Seat[],
  questions: Question[],
  run: RunOptions,
): Promise<Answered> {
  const items = questions.map(({ id }) => id);
  const [trainedOn, tooLong] = [new Set<string>(), new Set<string>()];

  const parts = await together(seats, run, async (seat, run, index) => {
    if ('embedder' in seat) {
      const rows = await seat.embedder.answer(questions, run);
      return { embeddings: seat.ids.map((id, k) => ({ id, vectors: rows.map((row) => row[k]) })) };
    }

    const member = panel.spec.members[index];
    const sheets = new Map<OpenModel<Answer | null>, Sheet>();
    for (const [place, original] of questions.entries()) {
      if (place % handedOutAtOnce === handedOutAtOnce - 1) await pause(run);
      const question = viewOf(member, original);
      const model = question && seat.modelFor(original);
      if (model === 'trained-on') trainedOn.add(original.id);
      else if (question && model) {
        const sheet = sheets.get(model) ?? [];
        sheet.push({ place, question });
        sheets.set(model, sheet);
      }
    }

    const examinees = trainedExaminees(panel, index).map((one) => ({
      ...one,
      answers: items.map((): Answer | null => null),
    }));
    await together([...sheets], run, async ([model, sheet], run) => {
      const rows = await model.answer(
        sheet.map(({ question }) => question),
        run,
      );
      for (const [k, row] of rows.entries()) {
        const { place, question } = sheet[k];
        if (row.some((answer, column) => answer === null && !skips(member, column, question)))
          tooLong.add(question.id);
        for (const [column, answer] of row.entries()) examinees[column].answers[place] = answer;
      }
    });
    return { examinees };
  });

  const warn = (code: string, ids: Set<string>, message: string) =>
    ids.size > 0
      ? [
          {
            code,
            message: `${ids.size} of the questions ${message}`,
            items: items.filter((id) => ids.has(id)),
          },
        ]
      : [];
  return {
    answers: {
      items,
      examinees: mergeNamesakes(parts.flatMap(({ examinees = [] }) => examinees)),
      embeddings: parts.flatMap(({ embeddings = [] }) => embeddings),
    },
    warnings: [
      ...warn(
        'trained-on',
        trainedOn,
        'were not put to the fine-tuned examinees, which were trained on them or on their passages.',
      ),
      ...warn(
        'too-long',
        tooLong,
        'were not answered by some examinees, being too long for them or beyond their way of answering.',
      ),
    ],
  };
}

/** Scoring by letter is for choice questions only. */
const skips = (member: PanelMember, column: number, { type }: Question) =>
  member.kind === 'causal-lm' && type !== 'choice' && member.scorings[column] === 'letter';

/** Members for different types of question may together make one examinee. */
function mergeNamesakes(examinees: PanelAnswers['examinees']): PanelAnswers['examinees'] {
  const merged = new Map<string, PanelAnswers['examinees'][number]>();
  for (const examinee of examinees) {
    const answers = examinee.answers.map(
      (answer, k) => answer ?? merged.get(examinee.id)?.answers[k] ?? null,
    );
    merged.set(examinee.id, { ...examinee, answers });
  }
  return [...merged.values()];
}
