import { appendFile, cp, readFile } from 'node:fs/promises';
import { base } from '../../tsdown.base.ts';

const swagger = [
  'swagger-ui-bundle.js',
  'swagger-ui-bundle.js.LICENSE.txt',
  'swagger-ui.css',
  'LICENSE',
  'NOTICE',
];

/** The web interface and the API's docs ship in dist/site, so that no page asks another host for anything. */
export default {
  ...base,
  entry: {
    index: 'src/index.ts',
    jobs: 'src/work/jobs.ts',
    tasks: 'src/work/tasks.ts',
    predictions: 'src/work/predictions.ts',
  },
  clean: [...base.clean, 'dist/site'],
  hooks: {
    async 'build:done'() {
      for (const from of ['../../apps/web/dist/site', 'site'])
        await cp(from, 'dist/site', { recursive: true });
      for (const file of swagger) await cp(`node_modules/swagger-ui-dist/${file}`, `dist/site/docs/${file}`);
      // Vite cannot see the libraries that are bundled inside contract.
      const inContract = await readFile('../contract/dist/THIRD-PARTY-NOTICES.txt', 'utf8');
      await appendFile('dist/site/THIRD-PARTY-NOTICES.md', `\n## Inside @itemcast/contract\n\n${inContract}`);
    },
  },
};
