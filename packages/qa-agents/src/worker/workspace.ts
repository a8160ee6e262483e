import type { Checkpoint } from '../checkpoint/checkpoint.ts';
import { readSafetensors } from '../checkpoint/safetensors.ts';
import type { StoredTensors } from '../checkpoint/stored-tensor.ts';
import type { Engine } from '../engine/engine.ts';
import { type Model, readBackbone, truncated } from '../model/model.ts';
import { ResidentWeights } from '../model/weights.ts';
import { Tokenizer } from '../tokenizer/tokenizer.ts';

/** The weights that a fine-tuning changed, as a safetensors file. */
export interface TunedWeights {
  file: string;
  /** Of its contents. */
  digest: string;
}

/** How many bytes of weights stay on the engine, unless the model at work, or all that are to be kept, need more. */
const usualResidentBytes = 0.9e9;
/** How many are remembered. A tokenizer can take 200 MB. */
const most = { models: 8, modelsWhileKeeping: 16, versions: 100 };

/** What a worker keeps between jobs. */
export class Workspace {
  private readonly resident: ResidentWeights;
  private readonly models = new Map<string, Model>();
  private readonly versions = new Map<string, StoredTensors>();
  private readonly kept = new WeakSet<StoredTensors>();

  constructor(
    engine: Engine,
    private readonly mostResidentBytes: number,
  ) {
    this.resident = new ResidentWeights(engine, usualResidentBytes);
  }

  /** With `keep`, there is room for its weights beside the others that are kept, as far as the memory allows. */
  async model({ folder, digest }: Checkpoint, layers?: number, keep = false): Promise<Model> {
    const { resident, kept } = this;
    const count = keep ? most.modelsWhileKeeping : most.models;
    const model = await remembered(this.models, `${folder} ${digest}`, count, async () => {
      const [backbone, tokenizer] = await Promise.all([readBackbone(folder), Tokenizer.open(folder)]);
      return { ...backbone, tokenizer, resident };
    });
    if (keep) kept.add(model.tensors);
    const known = [...[...this.models.values()].map(({ tensors }) => tensors), ...this.versions.values()];
    const bytes = known
      .filter((tensors) => kept.has(tensors) || tensors === model.tensors)
      .flatMap((tensors) => [...tensors.values()])
      .reduce((sum, tensor) => sum + resident.bytesOf(tensor), 0);
    resident.limitTo(Math.min(Math.max(usualResidentBytes, bytes), this.mostResidentBytes));
    return truncated(model, layers);
  }

  async version({ file, digest }: TunedWeights, keep = false): Promise<StoredTensors> {
    const tensors = await remembered(this.versions, `${file} ${digest}`, most.versions, () =>
      readSafetensors(file),
    );
    if (keep) this.kept.add(tensors);
    return tensors;
  }
}

async function remembered<Value>(
  known: Map<string, Value>,
  key: string,
  count: number,
  make: () => Promise<Value>,
) {
  const value = known.get(key) ?? (await make());
  known.delete(key);
  known.set(key, value);
  const [oldest] = known.keys();
  if (known.size > count) known.delete(oldest);
  return value;
}
