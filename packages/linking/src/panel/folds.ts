import { keyOf, type Question } from '@itemcast/contract';
import { digest } from '@itemcast/qa-agents';

const plain = (text = '') =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s.,;:!?"'“”‘’]+/g, '');

/** Options no longer than this together, such as "true, false, not given", do not tell one question from another. */
const stockOptionsLength = 20;

/**
 * Hashes that two questions share if training on one would give the other away: of the passage, and of
 * the question with its key. A stock question about a passage, such as "True or false?", is not the latter.
 */
export function marksOf(question: Question): string[] {
  const passage = plain(question.passage);
  const stock =
    passage && question.type === 'choice' && plain(question.options.join()).length <= stockOptionsLength;
  const marks = [passage, !stock && [plain(question.question), plain(keyOf(question))]];
  return marks.filter(Boolean).map((text) => digest(text).slice(0, 16));
}

/** By its group, else its passage, else its text: never by its id, so that renaming it changes nothing. */
function routeOf({ group }: Question, marks: string[], folds: number): number {
  return Number.parseInt(digest(group || marks[0]).slice(0, 8), 16) % folds;
}

/** For each fold, the questions that give away none of those routed to it. */
export function crossFit(questions: Question[], folds: number): Question[][] {
  const marks = questions.map(marksOf);
  const routes = questions.map((question, k) => routeOf(question, marks[k], folds));
  return Array.from({ length: folds }, (_, fold) => {
    const heldOut = new Set(marks.filter((_, k) => routes[k] === fold).flat());
    return questions.filter((_, k) => !marks[k].some((mark) => heldOut.has(mark)));
  });
}

/** The fold that may answer a question: its own, or else any other that has seen nothing of it. */
export function foldFor(question: Question, seen: Set<string>[]): number | undefined {
  const marks = marksOf(question);
  const route = routeOf(question, marks, seen.length);
  return seen
    .map((_, k) => (route + k) % seen.length)
    .find((fold) => !marks.some((mark) => seen[fold].has(mark)));
}
