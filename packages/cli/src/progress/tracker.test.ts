import { statusOf } from '@itemcast/report/views';
import { expect, test } from 'vitest';
import { Tracker } from './tracker.ts';

function follow(...events) {
  const seen = { logged: [], running: [] };
  const tracker = new Tracker({
    log: (lines) => seen.logged.push(...lines),
    show: (tasks) => (seen.running = tasks.map(statusOf)),
  });
  for (const [at, event] of events)
    tracker.follow({ type: 'task', stage: 'train', label: 'bert', total: 100, unit: 'steps', ...event }, at);
  return seen;
}

test('the time left comes from the pace of this run, not from work that was resumed', () => {
  expect(follow([0, { done: 50 }], [10, { done: 60, loss: 0.931 }]).running).toEqual([
    '60/100 steps, loss 0.93, 40 s left',
  ]);
});

test('a wait for its turn does not count towards the pace', () => {
  const events = [
    [0, { done: 0 }],
    [60, { done: 1 }],
    [69, { done: 10 }],
  ];
  expect(follow(...events.slice(0, 2)).running).toEqual(['1/100 steps']);
  expect(follow(...events).running).toEqual(['10/100 steps, 2 min left']);
});

test('tasks run side by side, and each leaves one line when it ends', () => {
  const download = { stage: 'download', unit: 'bytes', total: 9e7 };
  expect(
    follow(
      [0, { done: 0 }],
      [0, { ...download, done: 0 }],
      [60, { ...download, done: 3e7 }],
      [200, { done: 100 }],
    ),
  ).toEqual({
    logged: ['✓ Train: bert (100 steps, 3 min)'],
    running: ['30 MB/90 MB, 2 min left'],
  });
});

test('cached work is named, and a moment of arithmetic is not', () => {
  expect(follow([0, { done: 100, cached: true }], [0, { stage: 'link', done: 100 }]).logged).toEqual([
    '✓ Train: bert (kept from an earlier run)',
  ]);
});
