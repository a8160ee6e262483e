import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startHub } from '../../../qa-agents/src/fixtures/mock-hub.ts';
import { human, mountSmallDisk, workplace } from '../fixtures/faults.ts';
import { example } from '../fixtures/program.ts';

const { at, start, succeed, fail, panel } = workplace();
const full = (file) => ({
  code: 'storage-failed',
  message: expect.stringMatching(/the disk is full/),
  place: { file: expect.stringMatching(file) },
});

test('an older --out or --report file survives', async (context) => {
  const leave = mountSmallDisk(at('disk'), context);
  const files = { '--out': 'disk/old.json', '--report': 'disk/old.html' };
  for (const file of Object.values(files)) writeFileSync(at(file), 'older');
  leave(4);
  for (const [flag, file] of Object.entries(files)) {
    expect(await fail(['calibrate', example.responses, flag, file])).toMatchObject(full(file));
    expect(readFileSync(at(file), 'utf8')).toBe('older');
  }
  expect(readdirSync(at('disk')).sort()).toEqual(['filler', 'old.html', 'old.json']);
});

test.for([[['calibrate', example.responses, '--json']], [['convert', example.bank]]])(
  'output that is redirected and cut is a failure (%#)',
  async ([args], context) => {
    mountSmallDisk(at('disk'), context)(4);
    const file = openSync(at('disk/output'), 'w');
    const { status, stderr } = await start(args, {}, file).ended.finally(() => closeSync(file));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/the disk is full/)]);
  },
);

test('an older predictor survives', async (context) => {
  const leave = mountSmallDisk(at('disk'), context);
  await succeed(['link', ...human, '--panel', 'none', '--out', 'disk/predictor']);
  const older = readFileSync(at('disk/predictor/predictor.json'));
  leave(100);
  expect(await fail(['link', ...human, ...panel(), '--out', 'disk/predictor'])).toMatchObject(
    full(/predictor$/),
  );
  expect(readFileSync(at('disk/predictor/predictor.json'))).toEqual(older);
  expect(readdirSync(at('disk')).sort()).toEqual(['filler', 'predictor']);
});

test('a download, trained weights and answers each fail by name, and the run goes on once there is space', async (context) => {
  const leave = mountSmallDisk(at('disk'), context);
  const env = { ...(await startHub()).env, HF_HUB_CACHE: 'disk/hub', ITEMCAST_CACHE: 'disk/cache' };
  const member = { backbone: 'team/tiny', trainingSizes: [8], epochs: 1 };
  const args = ['predict', ...human, ...panel(member)];
  for (const [kilobytes, place] of [
    [20, /blobs/],
    [60, /weights/],
    [170, /answers/],
  ]) {
    leave(kilobytes);
    expect(await fail(args, env)).toMatchObject(full(place));
  }
  leave(Infinity);
  const { predictions } = await succeed(args, env);
  expect((await succeed(args, { ...env, ITEMCAST_CACHE: 'roomy' })).predictions).toEqual(predictions);
});
