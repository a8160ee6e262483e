import { statusOf, type Task, titleOf } from '@itemcast/report/views';
import { print } from '../terminal.ts';

/** Where progress goes. It is always stderr, so that stdout holds only the result. */
export interface Display {
  /** Lines that stay. */
  log(lines: string[]): void;
  /** The work under way, which replaces what was shown before. */
  show(running: Task[]): void;
  close(): void;
}

const secondsBetweenLines = 10;

/** For a log file, where nothing can be redrawn: a line now and then for each long task. */
export function plainDisplay(): Display {
  const lastLineAt = new WeakMap<Task['first'], number>();
  const log = (lines: string[]) => print(lines, process.stderr);
  return {
    log,
    show(running) {
      for (const task of running) {
        if (task.at - (lastLineAt.get(task.first) ?? task.first.at) < secondsBetweenLines) continue;
        lastLineAt.set(task.first, task.at);
        log([`  ${titleOf(task)} (${statusOf(task)})`]);
      }
    },
    close() {},
  };
}
