import { Command } from 'commander';
import { jsonOption, type ShowOptions, show } from '../output/show.ts';

export const cacheCommand = () =>
  new Command('cache')
    .summary('show what is cached, or clear it')
    .description(
      'Say where the cache is and how large. Its answers and weights can give your questions away.',
    )
    .option('--clear', 'delete the answers and trained weights; saved panels and predictors still work')
    .addOption(jsonOption())
    .addHelpText('after', '\nExample:\n  itemcast cache --clear')
    .action(act);

async function act(options: ShowOptions & { clear?: boolean }) {
  const { clearCache, describeCache } = await import('@itemcast/qa-agents');
  const report = await (options.clear ? clearCache() : describeCache());
  await show(report, async () => (await import('../results/cache.ts')).cacheView(report), options);
}
