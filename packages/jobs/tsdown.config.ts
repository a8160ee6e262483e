import { base } from '../../tsdown.base.ts';

export default {
  ...base,
  entry: { index: 'src/index.ts', durable: 'src/durable/durable-queue.ts', bullmq: 'src/bullmq/index.ts' },
};
