import { randomUUID } from 'node:crypto';
import type { EngineChoice, Question, RunOptions } from '@itemcast/contract';
import { answerPanel } from './answer-panel.ts';
import type { Panel } from './panel.ts';

/** Loads a panel's models, by having them answer a question of each type that no cache holds. No endpoint is asked. */
export async function warmPanel(
  { panel, types, engine }: { panel: Panel; types: string[]; engine?: EngineChoice },
  run: RunOptions = {},
): Promise<void> {
  const common = { question: `Which day is ${randomUUID().slice(0, 8)}?`, passage: 'It is today.' };
  const samples: Question[] = [
    { ...common, id: 'choice', type: 'choice', options: ['today', 'tomorrow'], answer: 0 },
    { ...common, id: 'span', type: 'span', answers: ['today'] },
    { ...common, id: 'text', type: 'text', answers: ['today'] },
  ];
  const members = panel.spec.members.map((member) =>
    member.kind === 'endpoint' ? { ...member, types: [] } : member,
  );
  const questions = samples.filter(({ type }) => types.includes(type));
  await answerPanel({ panel: { ...panel, spec: { ...panel.spec, members } }, questions, engine }, run);
}
