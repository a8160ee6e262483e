import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSafetensors, writeSafetensors } from '../../../qa-agents/src/checkpoint/safetensors.ts';
import { human, preload, tinyBert, workplace } from '../fixtures/faults.ts';

const { at, fail, panel } = workplace();

/** The tiny model with feed-forward blocks so wide that its activations do not fit in 16 MB. */
async function widen(folder, intermediate_size) {
  cpSync(tinyBert, folder, { recursive: true });
  const config = JSON.parse(readFileSync(`${folder}/config.json`, 'utf8'));
  writeFileSync(`${folder}/config.json`, JSON.stringify({ ...config, intermediate_size }));
  const tensors = [...(await readSafetensors(`${folder}/model.safetensors`))].map(([name, tensor]) => {
    const shape = tensor.shape.map((length) =>
      length === config.intermediate_size ? intermediate_size : length,
    );
    return { name, shape, read: async () => new Float32Array(shape.reduce((size, length) => size * length)) };
  });
  await writeSafetensors(`${folder}/model.safetensors`, tensors);
}
await widen(at('wide'), 20_000);

test.each([
  ['wasm', /ran out of memory/],
  ['heap', /ran out of memory/],
  ['kill', /for want of memory/],
])('a worker out of memory (%s) ends in an error that says so', async (way, message) => {
  const env = {
    STARVE: way,
    NODE_OPTIONS: `${preload('starve-workers.js').NODE_OPTIONS} --max-old-space-size=200`,
  };
  expect(
    await fail(['predict', ...human, ...panel({ backbone: at('wide'), trainingSizes: [8] })], env),
  ).toMatchObject({
    code: 'worker-failed',
    message: expect.stringMatching(message),
  });
});
