import { readdir } from 'node:fs/promises';
import { ItemcastError } from '@itemcast/contract';

/** Each part of a checkpoint, with the sets of files that can hold it, best first. */
const parts = {
  configuration: [['config.json']],
  tokenizer: [
    ['tokenizer.json'],
    ['vocab.txt'],
    ['vocab.json', 'merges.txt'],
    ['spm.model'],
    ['spiece.model'],
  ],
  weights: [['model.safetensors'], ['pytorch_model.bin']],
};
type Part = keyof typeof parts;
export const tokenizerSettings = 'tokenizer_config.json';

/** The names in a folder; none if it cannot be read. */
export const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

/** Large weights are split, as in model-00001-of-00003.safetensors. Only a full set counts. */
function shardsOf(file: string, names: string[]): string[] | undefined {
  const [stem, extension] = file.split('.');
  const pattern = new RegExp(`^${stem}-\\d{5}-of-(\\d{5})\\.${extension}$`);
  const shards = names.filter((name) => pattern.test(name)).sort();
  const whole = shards.every((name) => Number(pattern.exec(name)?.[1]) === shards.length);
  return whole && shards.length > 0 ? shards : undefined;
}

function find(part: Part, names: string[]): string[] | undefined {
  for (const choice of parts[part]) {
    if (choice.every((file) => names.includes(file))) return choice;
    const shards = part === 'weights' && shardsOf(choice[0], names);
    if (shards) return shards;
  }
  return undefined;
}

/** Those of `names` that hold one part of the model. */
export function filesOf(part: Part, names: string[], model: string): string[] {
  const files = find(part, names);
  if (files) return files;
  const choices = parts[part].map((choice) => choice.join(' and ')).join(', or ');
  throw new ItemcastError({
    code: 'unsupported-model',
    message: `The model ${model} has no ${part}.`,
    remedy: `It needs ${choices}${part === 'weights' ? ', or every numbered part of one' : ''}.`,
  });
}

/** The files of a checkpoint that are read. Nothing else is downloaded or opened. */
export function neededFiles(names: string[], model: string): string[] {
  return [
    ...(['configuration', 'weights', 'tokenizer'] as const).flatMap((part) => filesOf(part, names, model)),
    ...names.filter((name) => name === tokenizerSettings),
  ];
}

export const isComplete = (names: string[]): boolean =>
  (Object.keys(parts) as Part[]).every((part) => find(part, names));

export function damaged(file: string, cause: unknown): ItemcastError {
  if (cause instanceof ItemcastError) return cause;
  return new ItemcastError({
    code: 'unsupported-model',
    message: `It cannot be read as part of a model: ${cause instanceof Error ? cause.message : cause}.`,
    remedy: 'If the model is in a folder of yours, copy it again. Else run the command again.',
    place: { file },
  });
}
