import { join } from 'node:path';
import type { Architecture } from '../model/architecture.ts';
import { damaged, filesOf, namesIn } from './layout.ts';
import { readSafetensors } from './safetensors.ts';
import type { StoredTensors } from './stored-tensor.ts';
import { renameTensors } from './tensor-names.ts';
import { readTorchFile } from './torch-file.ts';

/** A checkpoint's tensors, by the names of its family, once they are known to suit its configuration. */
export async function readWeights(folder: string, architecture: Architecture): Promise<StoredTensors> {
  const stored = await Promise.all(
    filesOf('weights', await namesIn(folder), folder).map((name) =>
      (name.endsWith('.safetensors') ? readSafetensors : readTorchFile)(join(folder, name)),
    ),
  );
  const all = new Map(stored.flatMap((tensors) => [...tensors]));
  const tensors = renameTensors(all, architecture.prefix, architecture.heads);
  for (const [name, shape] of expectedShapes(architecture)) {
    const found = tensors.get(`${name}.weight`)?.shape;
    if (found && shape.every((length, axis) => length === found[axis])) continue;
    const stated = found ? `has the shape ${found.join(' x ')}` : 'is missing';
    throw damaged(folder, `its weights do not suit its config.json, since ${name} ${stated}`);
  }
  return tensors;
}

/** Enough of them to bear out each size that the configuration gives. */
function expectedShapes(architecture: Architecture): [name: string, shape: number[]][] {
  const { embeddings, vocabulary, layers, width, innerWidth, heads, keyHeads, headSize, source } =
    architecture;
  const { query, key, up } = architecture.layer(layers - 1);
  return [
    [embeddings.words, [vocabulary]],
    [query, [heads * Math.floor(headSize), width]],
    [key, [keyHeads * Math.floor(headSize), width]],
    [up, [innerWidth, width]],
    ...(source ? expectedShapes(source) : []),
  ];
}
