import type { Task } from '@itemcast/report/views';
import { render, Static, Text } from 'ink';
import { Running } from '../screens/running.tsx';
import type { Display } from './display.ts';

const millisecondsBetweenFrames = 120;

/** Draws from the event itself as well as from a timer, since a busy main thread runs no timers. */
export function liveDisplay(): Display {
  const started = performance.now();
  let logged: string[] = [];
  let running: Task[] | undefined = [];
  let drawnAt = started;
  const frame = () => (
    <>
      <Static items={logged}>{(line, index) => <Text key={index}>{line}</Text>}</Static>
      {running && <Running tasks={running} seconds={(drawnAt - started) / 1000} />}
    </>
  );
  const ink = render(frame(), { stdout: process.stderr, exitOnCtrlC: false });
  const draw = () => {
    drawnAt = performance.now();
    ink.rerender(frame());
  };
  const drawIfDue = () => performance.now() - drawnAt >= millisecondsBetweenFrames && draw();
  const timer = setInterval(drawIfDue, millisecondsBetweenFrames);
  return {
    log(lines) {
      logged = [...logged, ...lines];
      draw();
    },
    show(tasks) {
      running = tasks;
      drawIfDue();
    },
    close() {
      clearInterval(timer);
      running = undefined;
      draw();
      ink.unmount();
    },
  };
}
