import type { StoredTensors } from '../checkpoint/stored-tensor.ts';
import type { Tensor } from '../engine/tensor.ts';
import { Batch } from './batch.ts';
import { encode } from './encoder.ts';
import type { Model } from './model.ts';
import { Pass } from './pass.ts';
import { answeringSizes } from './sizes.ts';
import { Weights } from './weights.ts';

const known = new WeakMap<StoredTensors, Map<string, Model>>();

/**
 * A decoder that has already read `ids`, so that every sequence goes on from them. Each layer's keys and values
 * for them are computed once, and then stand among the weights. They last as long as the model does.
 */
export async function afterOpening(model: Model, ids: number[]): Promise<Model> {
  const openings = known.get(model.tensors) ?? new Map<string, Model>();
  const key = `${model.architecture.layers} ${ids}`;
  const opened = openings.get(key) ?? (await readOpening(model, ids));
  known.set(model.tensors, openings.set(key, opened));
  return opened;
}

function readOpening(model: Model, ids: number[]): Promise<Model> {
  const { architecture, resident } = model;
  const { engine } = resident;
  const shape = [ids.length * architecture.keyHeads, architecture.headSize];
  const held = new Map<string, Tensor>();
  return engine.asyncScope(async () => {
    try {
      encode({
        architecture,
        weights: new Weights(resident, model.tensors),
        batch: new Batch(engine, architecture, [{ ids, wanted: [] }], answeringSizes),
        pass: new Pass(engine),
        onAttended: (name, rows) => held.set(name, engine.hold(rows)),
      });
      const tensors = new Map(model.tensors);
      for (const [name, rows] of held) {
        const values = (await engine.read(rows)).slice(0, shape[0] * shape[1]);
        tensors.set(`${name}.opening`, { shape, read: () => values });
      }
      return { ...model, tensors, architecture: { ...architecture, opening: ids.length } };
    } finally {
      for (const rows of held.values()) engine.release(rows);
    }
  });
}
