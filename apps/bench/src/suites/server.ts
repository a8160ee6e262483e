import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { readBank } from '@itemcast/formats';
import { sizes } from '../breadth/inputs.ts';
import { runClients } from '../server/clients.ts';
import { healthDuring, healthUnderLargeFiles } from '../server/health.ts';
import { timeBatch, timeOneQuestion } from '../server/predictions.ts';
import { timeRoutes } from '../server/routes.ts';
import { runServer } from '../server/running-server.ts';
import { show } from '../show.ts';

// Parts: question, batch, health, clients, routes. All but the last use a quick predictor of the trivia bank.
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    banks: { type: 'string', default: '../shared/data' },
    seconds: { type: 'string', default: '300' },
    sizes: { type: 'string', default: 'small,usual,large' },
  },
});
const wanted = (part: string) => positionals.length === 0 || positionals.includes(part);

if (['question', 'batch', 'health', 'clients'].some(wanted)) {
  const server = await runServer();
  const [bank, responses] = await Promise.all(
    ['bank.jsonl', 'responses.csv'].map((name) => server.upload(join(options.banks, 'trivia', name))),
  );
  const started = server.client.startLink({ bank, responses, panel: 'quick' });
  const training = await healthDuring(server, () => server.finish(started));
  if (wanted('health'))
    show('/health', { 'training and linking': training, ...(await healthUnderLargeFiles(server)) });

  // Once the corpus is used up, a number makes each question new again.
  const { questions } = await readBank(join(options.banks, 'corpora', 'science.jsonl'));
  let used = 0;
  const fresh = (count: number) =>
    Array.from({ length: count }, () => {
      const [round, one] = [Math.floor(used / questions.length), questions[used++ % questions.length]];
      return round === 0 ? one : { ...one, question: `${round}. ${one.question}` };
    });
  const linked = { ...server, id: (await started).id, fresh };
  await server.client.warmPredictor(linked);
  if (wanted('question')) await timeOneQuestion(linked);
  if (wanted('batch')) await timeBatch(linked);
  if (wanted('clients')) await runClients(linked, responses, Number(options.seconds));
  await server.stop();
}

if (wanted('routes')) {
  const table: Record<string, Record<string, number>> = {};
  for (const [name, size] of Object.entries(sizes).filter(([name]) =>
    options.sizes.split(',').includes(name),
  )) {
    for (const [route, seconds] of Object.entries(await timeRoutes(size)))
      table[route] = { ...table[route], [name]: seconds };
  }
  show('Seconds for each route', table);
}
