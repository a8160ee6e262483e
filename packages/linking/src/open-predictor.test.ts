import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { simulateBank } from './fixtures/simulated-bank.ts';
import { link, openPredictor, predict } from './index.ts';

const folder = mkdtempSync(join(tmpdir(), 'itemcast open '));
const useCache = (name) =>
  Object.assign(process.env, { ITEMCAST_CACHE: join(folder, name), ITEMCAST_WORKERS: '1' });
useCache('cache');
afterAll(() => rmSync(folder, { recursive: true }));

const tiny = (family) => join(import.meta.dirname, '../../qa-agents/src/fixtures/checkpoints', family);
const engine = 'wasm';
const members = [
  { backbone: tiny('bert'), trainingSizes: [4], trainedLayers: 1, epochs: 1 },
  { kind: 'causal-lm', backbone: tiny('llama') },
  { kind: 'embedding', backbone: tiny('bert'), parts: ['question'] },
];
const { bank, exact } = simulateBank({ anchors: 20, unseen: 300 });
const out = join(folder, 'predictor');
await link({ bank, human: exact(), panel: { members }, engine, out });
const predictor = await openPredictor(out, { engine });
await predictor.warm();

const fresh = bank.slice(20);
const draft = (k) => ({ ...fresh[k], id: 'draft' });

test('concurrent callers each get the result that they would get alone', async () => {
  const requests = [0, 1, 2, 3, 4].map((k) => ({
    bank: [draft(k)],
    sets: [{ name: `set ${k}`, items: ['draft'] }],
  }));
  requests.push({ bank: [{ ...draft(5), options: draft(5).options.map((text) => `${text} `.repeat(200)) }] });
  const controller = new AbortController();
  const [stopped, refused, ...results] = await Promise.all([
    predictor
      .predict({ bank: [draft(6)] }, { signal: controller.signal, onProgress: () => controller.abort() })
      .catch(({ name }) => name),
    predictor.predict({ bank: [{ ...draft(7), answer: 99 }] }).catch(({ code }) => code),
    ...requests.map((request) => predictor.predict(request)),
  ]);
  expect([stopped, refused]).toEqual(['AbortError', 'invalid-input']);
  expect(results.map(({ warnings }) => warnings.some(({ code }) => code === 'too-long'))).toEqual([
    false,
    false,
    false,
    false,
    false,
    true,
  ]);

  useCache('other cache');
  for (const [k, request] of requests.entries()) {
    const alone = await predict({ ...request, predictor: out, engine });
    expect(results[k].predictions[0].difficulty).toBeCloseTo(alone.predictions[0].difficulty, 4);
    expect(results[k].sets.map(({ name }) => name)).toEqual(alone.sets.map(({ name }) => name));
  }
  useCache('cache');
  expect(new Set(results.map(({ predictions }) => predictions[0].difficulty)).size).toBe(requests.length);
});

test('a short request is answered while a long one still waits', async () => {
  const long = fresh.slice(10).map((question) => ({ ...question, passage: `${question.id} `.repeat(80) }));
  const controller = new AbortController();
  const shares = new Map();
  const shorts = [];
  const onProgress = ({ label, done, total }) => {
    shares.set(label, done / total);
    if (done > 0 && shorts.length === 0)
      shorts.push(predictor.predict({ bank: [draft(8)] }).finally(() => controller.abort()));
  };
  await expect(
    predictor.predict({ bank: long }, { signal: controller.signal, onProgress }),
  ).rejects.toMatchObject({ name: 'AbortError' });
  expect((await shorts[0]).predictions).toHaveLength(1);
  expect([...shares.values()].filter((share) => share === 1).length).toBeLessThan(shares.size / 2);
});
