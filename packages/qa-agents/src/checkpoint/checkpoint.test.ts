import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../fixtures/local-server.ts';
import { folderOf } from '../fixtures/tiny-models.ts';
import { readBackbone } from '../model/model.ts';
import { openCheckpoint } from './checkpoint.ts';
import { readSafetensors, writeSafetensors } from './safetensors.ts';

function copyOf(family) {
  const folder = scratchFolder();
  cpSync(folderOf(family), folder, { recursive: true });
  return folder;
}
const replace = (file, old, text) =>
  writeFileSync(file, readFileSync(file, 'latin1').replace(old, text), 'latin1');

test.each([
  ['bert', 'model.safetensors', (file) => truncateSync(file, 9000), /cut short/],
  [
    'bert',
    'model.safetensors',
    (file) => writeFileSync(file, 'version https://git-lfs'),
    /not a safetensors file/,
  ],
  ['bert', 'model.safetensors', (file) => replace(file, '[170,', '[171,'), /header is damaged/],
  ['bert', 'model.safetensors', (file) => replace(file, '"dtype"', '"dtype '), /header is damaged/],
  ['bert', 'config.json', (file) => truncateSync(file, 100), /cannot be read/],
  ['deberta', 'pytorch_model.bin', (file) => truncateSync(file, 20_000), /cut short/],
  ['deberta-v3', 'pytorch_model.bin', (file) => truncateSync(file, 20_000), /cannot be read/],
  [
    'bert',
    'config.json',
    (file) => writeFileSync(file, '{"model_type": "gpt2"}'),
    /"gpt2" are not supported/,
  ],
  [
    'deberta',
    'pytorch_model.bin',
    (file) => replace(file, 'collections\nOrderedDict', 'builtins\nprint'),
    /asks for builtins.print/,
  ],
])('a damaged or foreign %s %s is refused by name (%#)', async (family, name, damage, message) => {
  const folder = copyOf(family);
  damage(join(folder, name));
  await expect(readBackbone(folder)).rejects.toMatchObject({
    message: expect.stringMatching(message),
    place: { file: join(folder, name) },
  });
});

test.each(['hidden_size', 'intermediate_size', 'num_hidden_layers', 'num_attention_heads', 'vocab_size'])(
  'a configuration whose %s does not suit the weights is refused',
  async (field) => {
    const folder = copyOf('bert');
    replace(join(folder, 'config.json'), new RegExp(`"${field}": \\d+`), `"${field}": 7`);
    await expect(readBackbone(folder)).rejects.toThrow(/do not suit its config.json/);
  },
);

test('weights are never read from beyond their tensor, or from a file that has since been cut', async () => {
  const folder = copyOf('bert');
  const words = (await readBackbone(folder)).tensors.get('embeddings.word_embeddings.weight');
  expect(() => words.read([170])).toThrow(/more tokens than its weights/);
  truncateSync(join(folder, 'model.safetensors'), 5000);
  expect(() => words.read()).toThrow(/cut short/);
});

test('weights that are split over several files are read, unless one is missing', async () => {
  const folder = copyOf('bert');
  const tensors = [...(await readSafetensors(join(folderOf('bert'), 'model.safetensors')))].map(
    ([name, { shape, read }]) => ({ name, shape, read: async () => read() }),
  );
  const shards = ['model-00001-of-00002.safetensors', 'model-00002-of-00002.safetensors'];
  await writeSafetensors(join(folder, shards[0]), tensors.slice(0, 10));
  await writeSafetensors(join(folder, shards[1]), tensors.slice(10));
  rmSync(join(folder, 'model.safetensors'));
  const valuesIn = async (folder) =>
    [...(await readBackbone(folder)).tensors].map(([name, { read }]) => [name, read()]);
  expect(await valuesIn(folder)).toEqual(await valuesIn(folderOf('bert')));
  expect((await openCheckpoint(folder)).files).toEqual(['config.json', ...shards, 'vocab.txt']);

  rmSync(join(folder, shards[0]));
  await expect(openCheckpoint(folder)).rejects.toMatchObject({
    remedy: expect.stringMatching(/every numbered part/),
  });
});
