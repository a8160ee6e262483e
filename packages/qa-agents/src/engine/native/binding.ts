import { createRequire } from 'node:module';

export interface Handle {
  id: number;
  shape: number[];
  dtype: number;
}

export interface Attribute {
  name: string;
  type: number;
  value: string | number | boolean | readonly number[];
}

/**
 * The add-on of `@tensorflow/tfjs-node-gpu`. We call it directly, since the JavaScript around it has
 * no bfloat16, no updates in place, and does not start on newer versions of Node.
 */
export interface Binding {
  TF_Version: string;
  createTensor(
    shape: readonly number[],
    dtype: number,
    values: Float32Array | Int32Array | Uint8Array,
  ): number;
  deleteTensor(id: number): void;
  tensorDataSync(id: number): Float32Array;
  executeOp(name: string, attributes: Attribute[], inputs: number[], outputs: number): Handle[];
  loadSavedModel(folder: string, tags: string): number;
  runSavedModel(model: number, inputs: number[], inputNames: string, outputNames: string): Handle[];
  isUsingGpuDevice(): boolean;
}

/** TensorFlow's TF_DataType. */
export const dataTypes = { float32: 1, int32: 3, uint8: 4, bfloat16: 14 } as const;

/** One maker for each of TensorFlow's TF_AttrType that we use. */
export const attribute = {
  string: (name: string, value: string): Attribute => ({ name, type: 0, value }),
  int: (name: string, value: number): Attribute => ({ name, type: 1, value }),
  bool: (name: string, value: boolean): Attribute => ({ name, type: 3, value }),
  type: (name: string, value: number): Attribute => ({ name, type: 4, value }),
  shape: (name: string, value: readonly number[]): Attribute => ({ name, type: 5, value }),
};

export function loadBinding(file: string): Binding {
  return createRequire(import.meta.url)(file);
}
