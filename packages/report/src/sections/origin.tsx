import { Facts } from '../parts/facts.tsx';
import type { Section } from '../parts/report.tsx';
import type { Fact } from '../views/index.ts';

/** What only the caller knows about a result. */
export interface Origin {
  /** Such as the name of the bank. It goes under the title. */
  subject?: string;
  /** Such as the input files, the command, and the versions of the program and of Node. */
  facts?: Fact[];
}

export const originSection = ({ facts = [] }: Origin, own: Fact[]): Section => ({
  title: 'How it was made',
  content: <Facts facts={[...own, ...facts]} />,
});
