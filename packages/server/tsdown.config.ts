import { appendFile, cp, readFile } from 'node:fs/promises';
import { base } from '../../tsdown.base.ts';

const swagger = (file: string) => `node_modules/swagger-ui-dist/${file}`;

/** What the site holds that Vite's own notices miss. A file named LICENSE would make pnpm leave ours out. */
const otherNotices = {
  'Inside @itemcast/contract': ['../contract/dist/THIRD-PARTY-NOTICES.txt'],
  'swagger-ui-dist': ['NOTICE', 'LICENSE', 'swagger-ui-bundle.js.LICENSE.txt'].map(swagger),
};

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
      for (const file of ['swagger-ui-bundle.js', 'swagger-ui.css'])
        await cp(swagger(file), `dist/site/docs/${file}`);
      for (const [title, files] of Object.entries(otherNotices)) {
        const texts = await Promise.all(files.map((file) => readFile(file, 'utf8')));
        await appendFile('dist/site/THIRD-PARTY-NOTICES.md', `\n## ${title}\n\n${texts.join('\n')}`);
      }
    },
  },
};
