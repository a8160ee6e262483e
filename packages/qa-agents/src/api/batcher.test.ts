import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { batched } from './batcher.ts';

/** A model that answers with the text in capitals, one job each time that it is told to go on. */
function openStandIn(mostCharacters = 100) {
  const jobs = [];
  const model = (questions, signal) =>
    new Promise((resolve, reject) => {
      const texts = questions.map(({ question }) => question);
      const end = () =>
        texts.includes('bad') ? reject(new Error('bad')) : resolve(texts.map((text) => text.toUpperCase()));
      jobs.push({ texts, signal, end });
    });
  const together = batched(model, { lanes: 1, mostCharacters });
  const ask = (texts, signal = new AbortController().signal) =>
    together(
      texts.map((question) => ({ id: 'draft', type: 'text', question, answers: [] })),
      signal,
    ).catch(({ message }) => message);
  async function finish() {
    await setImmediate();
    for (const { end } of jobs) {
      end();
      await setImmediate();
    }
    return jobs.map(({ texts }) => texts.join(' '));
  }
  return { jobs, ask, finish };
}

test('a lone call goes at once, and those that come meanwhile go together, as far as they fit', async () => {
  const { jobs, ask, finish } = openStandIn(3);
  const first = ask(['a']);
  await setImmediate();
  expect(jobs).toHaveLength(1);
  const rest = [['b', 'c'], ['d'], ['e']].map((texts) => ask(texts));
  expect(await finish()).toEqual(['a', 'b c d', 'e']);
  expect(await Promise.all([first, ...rest])).toEqual([['A'], ['B', 'C'], ['D'], ['E']]);
});

test("one caller's bad question fails that caller only", async () => {
  const { ask, finish } = openStandIn();
  const calls = [['a'], ['bad'], ['b']].map((texts) => ask(texts));
  expect(await finish()).toEqual(['a bad b', 'a', 'bad', 'b']);
  expect(await Promise.all(calls)).toEqual([['A'], 'bad', ['B']]);
});

test('a caller that leaves is taken out of a waiting batch, and only the last to leave stops a running one', async () => {
  const { jobs, ask, finish } = openStandIn();
  const [a, b, c, d] = [0, 1, 2, 3].map(() => new AbortController());
  const calls = [ask(['a'], a.signal), ask(['b'], b.signal)];
  await setImmediate();
  calls.push(ask(['c'], c.signal));
  c.abort(new Error('left'));
  calls.push(ask(['d'], d.signal), ask(['e']));
  for (const controller of [d, a]) controller.abort(new Error('left'));
  expect(jobs[0].signal.aborted).toBe(false);
  b.abort(new Error('left'));
  expect(jobs[0].signal.aborted).toBe(true);
  expect(await finish()).toEqual(['a b', 'e']);
  expect(await Promise.all(calls)).toEqual(['left', 'left', 'left', 'left', ['E']]);
});
