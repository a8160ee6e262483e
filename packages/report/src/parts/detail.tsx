import type { ReactNode } from 'react';
import type { Fact } from '../views/index.ts';
import { Facts } from './facts.tsx';

/** What opens under a question in a table. */
export interface Detail {
  passage?: string;
  /** A filter looks through these, but not through the facts, which speak of other questions. */
  answers: { text: string; right: boolean }[];
  facts(): Fact[];
  action?(): ReactNode;
}

export const DetailView = ({ passage, answers, facts, action }: Detail) => (
  <div className="detail">
    {passage && <blockquote>{passage}</blockquote>}
    <ul>
      {answers.map(({ text, right }, index) => (
        <li key={index} className={right ? 'right' : undefined}>
          {right ? `${text} ✓` : text}
        </li>
      ))}
    </ul>
    <Facts facts={facts()} />
    {action?.()}
  </div>
);
