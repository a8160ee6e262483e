import { duration, statusOf, type Task, titleOf } from '@itemcast/report/views';
import { Text } from 'ink';
import { paint, widthOf } from '../terminal.ts';
import { fit } from '../text/fit.ts';

const spinner = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const barWidth = 20;

/** The work under way: a title and a bar for each task, as many as the screen has room for. */
export function Running({ tasks, seconds }: { tasks: Task[]; seconds: number }) {
  const width = widthOf(process.stderr) - 1;
  const room = Math.max(Math.floor(((process.stderr.rows || 24) - 3) / 2), 1);
  const spin = paint('cyan', spinner[Math.floor(seconds * 8) % spinner.length]);
  const lines = tasks.slice(0, room).flatMap((task) => {
    const filled = task.total > 0 ? Math.round((barWidth * task.done) / task.total) : 0;
    const bar = paint('cyan', '█'.repeat(filled)) + paint('dim', '░'.repeat(barWidth - filled));
    return [`${spin} ${titleOf(task)}`, `  ${bar} ${statusOf(task)}`];
  });
  if (tasks.length === 0) lines.push(`${spin} Working`);
  if (tasks.length > room) lines.push(`  and ${tasks.length - room} more`);
  lines.push(paint('dim', `${duration(seconds)} so far. Ctrl-C stops; finished training is kept.`));
  return <Text>{lines.map((line) => fit(line, width).trimEnd()).join('\n')}</Text>;
}
