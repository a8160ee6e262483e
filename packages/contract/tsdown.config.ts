import { base } from '../../tsdown.base.ts';

/** Loading zod from its hundred files costs every command 40 ms. */
export default {
  ...base,
  entry: { index: 'src/index.ts', api: 'src/api/index.ts' },
  deps: { alwaysBundle: ['zod'] },
};
