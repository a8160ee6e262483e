import { type Problem, renameFlags } from '@itemcast/contract';
import { roleLabels } from './files.ts';
import { readFields } from './read-options.ts';

export const peopleLabel = "People's mean and SD";

const labels = new Map([
  ...Object.entries(readFields).map(([name, { label }]) => [`read.${name}`, label] as const),
  ...Object.entries(roleLabels),
  ['read.columns', 'Reading options'],
  ['people', peopleLabel],
]);

/** Messages name options as the command line or the API does. These are the fields of the page that one names. */
function replaceNames(text: string, replace: (field: string) => string | undefined) {
  return renameFlags(text)
    .replaceAll('`key` FILE', 'another file (marked as `key`)')
    .replace(
      /`read\.columns` ([a-z-]+)=(HEADING(,HEADING)*)?/g,
      (_, role, blank) => `\`read.${role}\`${blank ? '' : ' = '}`,
    )
    .replace(/`([\w.-]+)`/g, (whole, field) => replace(field) ?? whole);
}

export const inPageWords = (text: string) =>
  replaceNames(text, (field) => (labels.has(field) ? `“${labels.get(field)}”` : undefined));

export const warningsInPageWords = <Warning extends { message: string }>(warnings: Warning[]) =>
  warnings.map((warning) => ({ ...warning, message: inPageWords(warning.message) }));

/** The read options that a message or its remedy asks for. */
export function fieldsNamedIn({ message, remedy = '' }: Pick<Problem, 'message' | 'remedy'>): string[] {
  const named = new Set<string>();
  replaceNames(`${message} ${remedy}`, (field) => void named.add(field));
  return Object.keys(readFields).filter((name) => named.has(`read.${name}`));
}
