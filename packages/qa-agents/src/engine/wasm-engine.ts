import type { BackendWasm } from '@tensorflow/tfjs-backend-wasm';
import '@tensorflow/tfjs-backend-wasm';
import * as tf from '@tensorflow/tfjs-core';
import { TfjsEngine, type Wrapped } from './tfjs-engine.ts';

/**
 * Runs wherever Node does, on one thread. It steps around the back end's slow paths: a product with a
 * transpose flag or of stacks, a slice (which first copies the whole tensor), and a gather of rows.
 */
export class WasmEngine extends TfjsEngine {
  static async open(): Promise<WasmEngine> {
    tf.enableProdMode();
    await tf.setBackend('wasm');
    const wasm = backend().wasm as unknown as {
      _malloc(bytes: number): number;
      _free(address: number): void;
    };
    wasm._free(wasm._malloc(1)); // The first call replaces the function.
    const malloc = wasm._malloc;
    // The back end would go on to write at address 0.
    wasm._malloc = (bytes) => {
      const address = malloc(bytes);
      if (address === 0) throw new Error('WebAssembly is out of memory');
      return address;
    };
    return new WasmEngine();
  }

  override matMul(a: Wrapped, b: Wrapped, transposeA = false, transposeB = false): Wrapped {
    return this.scope(() => {
      const left = transposeA ? this.transpose(a) : a;
      const right = transposeB ? this.transpose(b) : b;
      if (a.shape.length === 2) return super.matMul(left, right);

      const [[count, rows, inner], [, , columns]] = [left.shape, right.shape];
      const products = this.blank([count, rows, columns]);
      for (let k = 0; k < count; k++) {
        this.scope(() => {
          const product = super.matMul(
            this.part(left, k * rows * inner, [rows, inner]),
            this.part(right, k * inner * columns, [inner, columns]),
          );
          valuesOf(products).set(valuesOf(product), k * rows * columns);
        });
      }
      return products;
    });
  }

  override slice(x: Wrapped, start: number, length: number): Wrapped {
    return this.part(x, start, [length]);
  }

  override gather(x: Wrapped, indices: Wrapped, axis = 0): Wrapped {
    if (axis !== 0) return super.gather(x, indices, axis);
    const width = x.shape[1];
    const picked = this.blank([indices.shape[0], width]);
    const [from, to] = [valuesOf(x), valuesOf(picked)];
    for (const [k, row] of valuesOf(indices).entries())
      to.set(from.subarray(row * width, (row + 1) * width), k * width);
    return picked;
  }

  private part(x: Wrapped, start: number, shape: number[]): Wrapped {
    const part = this.blank(shape);
    valuesOf(part).set(valuesOf(x).subarray(start, start + part.inner.size));
    return part;
  }

  private blank(shape: number[]): Wrapped {
    return this.wrap(tf.engine().makeTensorFromTensorInfo(backend().makeOutput(shape, 'float32')));
  }
}

const backend = () => tf.backend() as BackendWasm;

/** A view into WebAssembly's memory, good only until the next tensor is made. */
const valuesOf = ({ inner }: Wrapped) => backend().typedArrayFromHeap(inner);
