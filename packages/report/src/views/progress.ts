import type { ProgressEvent, Stage } from '@itemcast/contract';
import { duration, size } from './wording.ts';

export type TaskEvent = Extract<ProgressEvent, { type: 'task' }>;

/** The latest event of one line of work. Times are in seconds. */
export interface Task extends TaskEvent {
  /** When it was first seen, and how far along it was: a resumed task does not start from 0. */
  first: { at: number; done: number };
  /** The same for its first step forward. Until then it may only have been waiting its turn. */
  moved?: Task['first'];
  at: number;
}

export const advanced = (before: Task | undefined, event: TaskEvent, at: number): Task => ({
  ...event,
  at,
  first: before?.first ?? { at, done: event.done },
  moved: before?.moved ?? (before && event.done > before.done ? { at, done: event.done } : undefined),
});

const verbs: Record<Stage, string> = {
  read: 'Read',
  engine: 'Set up',
  download: 'Download',
  train: 'Train',
  answer: 'Answer',
  calibrate: 'Calibrate',
  link: 'Link',
  evaluate: 'Evaluate',
};

export const titleOf = ({ stage, label }: TaskEvent) => `${verbs[stage]}: ${label}`;

export const isFinished = ({ done, total, cached }: TaskEvent) =>
  Boolean(cached) || (total > 0 && done >= total);

/** Such as `120/400 steps, loss 0.93, 45 s left`. */
export function statusOf(task: Task): string {
  const { done, total, unit, loss, cached, first, at } = task;
  if (cached) return 'kept from an earlier run';
  const amount = (count: number) => (unit === 'bytes' ? size(count) : `${Math.round(count)}`);
  const suffix = unit === 'bytes' ? '' : ` ${total === 1 ? unit.slice(0, -1) : unit}`;
  const finished = isFinished(task);
  return [
    (finished || total === 0 ? amount(done) : `${amount(done)}/${amount(total)}`) + suffix,
    loss !== undefined && `loss ${loss.toFixed(2)}`,
    finished ? at - first.at >= 1 && done > first.done && duration(at - first.at) : timeLeft(task),
  ]
    .filter(Boolean)
    .join(', ');
}

function timeLeft({ done, total, at, first, moved = first }: Task): string | false {
  const from = done - first.done >= total / 10 && done === moved.done ? first : moved;
  const paceIsKnown = at - from.at >= 1 && done - from.done >= total / 20 && total > 0;
  return paceIsKnown && `${duration(((total - done) * (at - from.at)) / (done - from.done))} left`;
}
