import { type Size, simulateInputs, writeInputs } from '../breadth/inputs.ts';
import { megabytesOf } from '../measure-process.ts';
import { temporaryFolder } from '../temporary-folder.ts';
import { runServer, secondsOf } from './running-server.ts';

/** The seconds that each route takes on a new server, on simulated files. No model runs. */
export async function timeRoutes(size: Size): Promise<Record<string, number>> {
  const inputs = simulateInputs(size);
  const files = await writeInputs(inputs, temporaryFolder());
  const { client, upload, finish, stop, pid } = await runServer();
  const seconds: Record<string, number> = {};
  async function time<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    let result: Result | undefined;
    seconds[name] = await secondsOf(async () => (result = await work()));
    return result as Result;
  }

  const bank = await time('upload the bank', () => upload(files.bank));
  const [responses, panelAnswers] = [await upload(files.responses), await upload(files.panelAnswers)];
  await time('read the bank', () => client.readUpload({ id: bank }));
  await time('read the responses', () => client.readUpload({ id: responses, bank }));
  await time('calibrate', () => client.calibrate({ responses }));
  await time('calibrate job', () => finish(client.startCalibrate({ responses })));
  const { id } = await time('link job, no panel', () =>
    finish(client.startLink({ bank, responses, panel: 'none' })),
  );
  const job = await time('predict job', () => finish(client.startPredict({ bank, responses, panelAnswers })));
  await time('evaluate job', () => finish(client.startEvaluate({ bank, responses, panelAnswers })));
  await time('result', () => client.getResult(job));
  await time('questions', () => client.getQuestions(job));
  for (const format of ['csv', 'xlsx', 'html', 'zip'] as const)
    await time(`download ${format}`, () => client.download({ id: job.id, format }));
  const unseen = inputs.bank.slice(size.anchors);
  await time('open the predictor', () => client.warmPredictor({ id }));
  await time('predict a tenth of the new', () =>
    client.predict({ id, questions: unseen.slice(0, size.unseen / 10) }),
  );
  await time('predict one', () => client.predict({ id, questions: unseen.slice(-1) }));
  await time('list and delete', async () => {
    for (const one of await client.listJobs()) await client.deleteJob(one);
    for (const one of await client.listUploads()) await client.deleteUpload(one);
  });
  seconds["the server's own peak, MB"] = Math.round(megabytesOf(pid).peak);
  await stop();
  return seconds;
}
