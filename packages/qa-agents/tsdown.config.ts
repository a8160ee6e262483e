import { base } from '../../tsdown.base.ts';

/** `atomic-write` has an entry of its own, so that saving a file loads none of the code for models. */
export default {
  ...base,
  entry: { index: 'src/index.ts', worker: 'src/worker.ts', 'atomic-write': 'src/store/atomic-write.ts' },
};
