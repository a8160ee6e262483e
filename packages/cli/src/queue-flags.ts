import { resolve } from 'node:path';
import { type Command, Option } from 'commander';

export interface QueueFlags {
  queue?: string;
  data?: string;
}

export const queueOption = (description: string) =>
  new Option('--queue <url>', description).env('ITEMCAST_QUEUE');

export const dataOption = (description = 'holds weights and answers; shared with the workers') =>
  new Option('--data <folder>', description).env('ITEMCAST_DATA');

/** The libraries read both from the environment. */
export function applyQueueFlags({ queue, data }: QueueFlags): void {
  if (queue !== undefined) process.env.ITEMCAST_QUEUE = queue;
  if (data !== undefined) process.env.ITEMCAST_DATA = data && resolve(data);
}

/** A queue that is named on the command line is checked before any file is read or model fetched. */
export const addQueueFlags = (command: Command): Command =>
  command
    .addOption(queueOption('redis://HOST, to run the models on other machines'))
    .addOption(dataOption())
    .hook('preAction', async () => {
      const flags: QueueFlags = command.opts();
      applyQueueFlags(flags);
      if (flags.queue && command.getOptionValueSource('queue') === 'cli')
        await (await import('@itemcast/linking')).checkQueue(flags.queue);
    });
