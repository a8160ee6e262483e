import type { Question } from '@itemcast/contract';

/** Goes into every cache key. Raise it when a change to the code changes any answer or weight. */
export const methodVersion = 2;

/** What a model sees of a question. Its id, topic and group are no part of that. */
export function contentOf(question: Question): unknown[] {
  const key = question.type === 'choice' ? [question.options, question.answer] : [question.answers];
  return [
    question.type,
    question.question,
    question.passage ?? '',
    ...key,
    question.type === 'span' && question.answerStart,
  ];
}

/** In characters. */
export function lengthOf(question: Question): number {
  const answers = question.type === 'choice' ? question.options : question.answers;
  return (question.passage?.length ?? 0) + question.question.length + answers.join(' ').length;
}
