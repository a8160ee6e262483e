import type { ProgressEvent, Stage } from '@itemcast/contract';
import { duration, size } from './wording.ts';

export type TaskEvent = Extract<ProgressEvent, { type: 'task' }>;

/** The latest event of one line of work. Times are in seconds. */
export interface Task extends TaskEvent {
  /** When it was first seen, and how far along it was: a resumed task does not start from 0. */
  first: { at: number; done: number };
  at: number;
}

export const advanced = (before: Task | undefined, event: TaskEvent, at: number): Task => ({
  ...event,
  at,
  first: before?.first ?? { at, done: event.done },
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
  const elapsed = at - first.at;
  const finished = isFinished(task);
  const paceIsKnown = elapsed >= 1 && done > first.done && total > 0;
  return [
    (finished || total === 0 ? amount(done) : `${amount(done)}/${amount(total)}`) + suffix,
    loss !== undefined && `loss ${loss.toFixed(2)}`,
    paceIsKnown &&
      (finished ? duration(elapsed) : `${duration(((total - done) * elapsed) / (done - first.done))} left`),
  ]
    .filter(Boolean)
    .join(', ');
}
