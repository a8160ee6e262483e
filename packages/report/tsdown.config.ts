import { Rolldown } from 'tsdown';
import { base, notices } from '../../tsdown.base.ts';

const suffix = '?bundled';

/** `import script from './program.tsx?bundled'` gives the program, with all that it imports, as text. */
const bundled: Rolldown.Plugin = {
  name: 'bundled',
  async load(id) {
    if (!id.endsWith(suffix)) return undefined;
    const { output } = await Rolldown.build({
      input: id.slice(0, -suffix.length),
      platform: 'browser',
      plugins: [notices('dist/THIRD-PARTY-NOTICES.page.txt')],
      transform: { define: { 'process.env.NODE_ENV': '"production"' } },
      output: { format: 'iife', minify: true },
      write: false,
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

export default {
  ...base,
  entry: {
    index: 'src/index.ts',
    charts: 'src/charts/index.ts',
    react: 'src/react.ts',
    views: 'src/views/index.ts',
  },
  plugins: [...base.plugins, bundled],
};
