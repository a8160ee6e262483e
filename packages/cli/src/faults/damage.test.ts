import { cpSync, readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { flipByte } from '../../../qa-agents/src/fixtures/damage.ts';
import { human, tinyBert, workplace } from '../fixtures/faults.ts';

const { at, succeed, fail, panel } = workplace();
const predict = ['predict', ...human, ...panel()];
const { predictions } = await succeed(predict);
const filesIn = (folder) => readdirSync(at(folder)).map((name) => at(folder, name));

test('changed weights are trained again, and changed answers asked again', async () => {
  const [weights] = filesIn('cache/weights').filter((file) => file.endsWith('.safetensors'));
  const whole = readFileSync(weights);
  flipByte(weights);
  // Each answer's own probability, in the database or its log.
  const marker = Buffer.from('probabilityN');
  const changed = filesIn('cache/answers').filter((file) => {
    const bytes = readFileSync(file);
    for (let k = bytes.indexOf(marker); k >= 0; k = bytes.indexOf(marker, k + 1))
      bytes[k + marker.length + 6] ^= 16;
    writeFileSync(file, bytes);
    return bytes.includes(marker);
  });
  expect(changed).not.toEqual([]);
  expect((await succeed(predict)).predictions).toEqual(predictions);
  expect(readFileSync(weights)).toEqual(whole);
});

test('a ruined database of answers is begun afresh, even by two runs at once', async () => {
  for (const file of filesIn('cache/answers')) writeFileSync(file, 'not a database '.repeat(1000));
  expect(await Promise.all([succeed(predict), succeed(predict)])).toMatchObject([
    { predictions },
    { predictions },
  ]);
});

test('the cache can be measured, and cleared of what came from the questions', async () => {
  const env = { HF_HUB_CACHE: tinyBert };
  const sizesIn = ({ parts }) => Object.fromEntries(parts.map(({ name, bytes }) => [name, bytes]));
  const bytesIn = (folder) =>
    Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name)))).length;
  const [answers, weights, models] = [at('cache/answers'), at('cache/weights'), tinyBert].map(bytesIn);
  expect(sizesIn(await succeed(['cache'], env))).toEqual({ answers, weights, engine: 0, models });
  const cleared = await succeed(['cache', '--clear'], { HF_HUB_CACHE: 'no models' });
  expect([cleared.freedBytes, ...filesIn('cache/answers'), ...filesIn('cache/weights')]).toEqual([
    answers + weights,
  ]);
});

const notNumbers = (file) => writeFileSync(file, readFileSync(file).fill(255, 20_000));

test.each([
  ['model.safetensors', (file) => truncateSync(file, 20_000), /cut short/],
  ['model.safetensors', notNumbers, /not numbers/],
  ['config.json', (file) => truncateSync(file, 50), /cannot be read as part of a model/],
  ['vocab.txt', (file) => truncateSync(file, 3), /cannot be read as part of a model/],
])("a damaged %s in the user's own model is refused (%#)", async (name, damage, message) => {
  cpSync(tinyBert, at('model'), { recursive: true });
  damage(at('model', name));
  const error = await fail(['predict', ...human, ...panel({ kind: 'embedding', backbone: at('model') })]);
  expect(error).toMatchObject({ code: 'unsupported-model', message: expect.stringMatching(message) });
});
