import * as tf from '@tensorflow/tfjs-core';
import { type AdamStep, Engine, type Variable } from './engine.ts';
import { type Tensor, toFloat32, type Values } from './tensor.ts';

export type Wrapped = Tensor & { inner: tf.Tensor };

const { add, sub, mul, erf, exp, log, rsqrt, sigmoid, tanh, sum, mean, max } = tf;
const operations = { add, sub, mul, erf, exp, log, rsqrt, sigmoid, tanh, sum, mean, max };

/** Whichever TensorFlow.js back end is active. Its own gradients and optimisers are not used. */
export class TfjsEngine extends Engine<Wrapped> {
  readonly precision = 'float32';

  tensor(values: Values, shape: readonly number[]): Wrapped {
    return this.wrap(tf.tensor(toFloat32(values), [...shape], 'float32'));
  }

  indices(values: Int32Array): Wrapped {
    return this.wrap(tf.tensor1d(values, 'int32'));
  }

  variable(
    values: Float32Array,
    shape: readonly number[],
    _wide?: boolean,
    moments?: Float32Array[],
  ): Variable {
    let state = this.scope(() => {
      const value = this.tensor(values, shape);
      const zeros = this.wrap(tf.zerosLike(value.inner));
      return [value, ...(moments?.map((x) => this.tensor(x, shape)) ?? [zeros, zeros])].map((x) =>
        this.hold(x),
      );
    });
    const dispose = () => {
      for (const x of state) this.release(x);
    };
    return {
      get value() {
        return state[0];
      },
      step: (gradient: Wrapped, adam: AdamStep) =>
        this.scope(() => {
          const next = this.adam(state, gradient, adam).map((x) => this.hold(x));
          dispose();
          state = next;
        }),
      read: (moment) => this.read(state[moment ?? 0]),
      dispose,
    };
  }

  read(x: Wrapped): Promise<Float32Array> {
    return x.inner.data<'float32'>();
  }

  widen(x: Wrapped): Wrapped {
    return x;
  }

  narrow(x: Wrapped): Wrapped {
    return x;
  }

  reshape(x: Wrapped, shape: readonly number[]): Wrapped {
    return this.wrap(tf.reshape(x.inner, [...shape]));
  }

  slice(x: Wrapped, start: number, length: number): Wrapped {
    return this.wrap(tf.slice(x.inner, start, length));
  }

  concat(a: Wrapped, b: Wrapped): Wrapped {
    return this.wrap(tf.concat([a.inner, b.inner]));
  }

  gather(x: Wrapped, indices: Wrapped, axis = 0): Wrapped {
    return this.wrap(tf.gather(x.inner, indices.inner, axis));
  }

  scatterAdd(x: Wrapped, indices: Wrapped, rows: number): Wrapped {
    return this.wrap(tf.scatterND(this.reshape(indices, [-1, 1]).inner, x.inner, [rows, x.shape[1]]));
  }

  transpose(x: Wrapped): Wrapped {
    return this.wrap(tf.transpose(x.inner, x.shape.length === 2 ? [1, 0] : [0, 2, 1]));
  }

  matMul(a: Wrapped, b: Wrapped, transposeA = false, transposeB = false): Wrapped {
    return this.wrap(tf.matMul(a.inner, b.inner, transposeA, transposeB));
  }

  binary(operation: 'add' | 'sub' | 'mul', a: Wrapped, b: Wrapped): Wrapped {
    return this.wrap(operations[operation](a.inner, b.inner));
  }

  unary(operation: 'erf' | 'exp' | 'log' | 'rsqrt' | 'sigmoid' | 'tanh', x: Wrapped): Wrapped {
    return this.wrap(operations[operation](x.inner));
  }

  reduce(operation: 'sum' | 'mean' | 'max', x: Wrapped): Wrapped {
    return this.wrap(operations[operation](x.inner, -1, true));
  }

  softmax(x: Wrapped): Wrapped {
    return this.wrap(tf.softmax(x.inner));
  }

  /** From the weight and its two moments to their next values. */
  protected adam([value, mean, variance]: Wrapped[], gradient: Wrapped, adam: AdamStep): Wrapped[] {
    // These change with each step, so they must not join the engine's constants.
    const [rate, decay, epsilon] = [adam.rate, adam.decay, adam.epsilon].map((x) => this.wrap(tf.scalar(x)));
    const blend = (old: Wrapped, fresh: Wrapped, beta: number) =>
      this.add(this.mul(old, beta), this.mul(fresh, 1 - beta));
    const nextMean = blend(mean, gradient, adam.beta1);
    const nextVariance = blend(variance, this.mul(gradient, gradient), adam.beta2);
    const spread = this.add(this.wrap(tf.sqrt(nextVariance.inner)), epsilon);
    const change = this.wrap(tf.div(this.mul(nextMean, rate).inner, spread.inner));
    return [this.sub(this.mul(value, decay), change), nextMean, nextVariance];
  }

  protected free(x: Wrapped): void {
    x.inner.dispose();
  }

  protected wrap(inner: tf.Tensor): Wrapped {
    return this.track({ inner, shape: inner.shape, precision: 'float32', holds: 0 });
  }
}
