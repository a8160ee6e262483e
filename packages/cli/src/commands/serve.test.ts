import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, openSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { createClient } from '@itemcast/contract/api';
import { expect, onTestFinished, test } from 'vitest';
import { bin, run, temporaryFolder } from '../fixtures/program.ts';

const folder = temporaryFolder();

test('serves with the given settings, logs JSON, and ends well on SIGTERM', async () => {
  const token = 'a-token-for-this-test';
  const args = ['serve', '--port', '0', '--data', folder, '--allow-panel', 'none', '--max-upload', '2'];
  const server = spawn(process.execPath, [bin, ...args], { env: { ...process.env, ITEMCAST_TOKEN: token } });
  onTestFinished(() => void server.kill('SIGKILL'));
  const log = text(server.stderr);
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  expect(await createClient({ url, token }).settings()).toMatchObject({
    presets: ['none'],
    limits: { uploadBytes: 2 ** 21 },
  });
  await expect(createClient({ url }).settings()).rejects.toMatchObject({ code: 'unauthorized' });

  const second = run(['serve', '--port', new URL(url).port, '--data', `${folder}/second`]);
  expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('--port')]);

  server.kill('SIGTERM');
  expect(await once(server, 'exit')).toEqual([0, null]);
  expect(
    (await log)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).status),
  ).toEqual([200, 401]);
});

test.runIf(existsSync('/dev/full'))(
  'goes on, and can be stopped, when its log is on a full disk',
  async () => {
    const server = spawn(process.execPath, [bin, 'serve', '--port', '0', '--data', `${folder}/full`], {
      stdio: ['ignore', 'pipe', openSync('/dev/full', 'w')],
    });
    onTestFinished(() => void server.kill('SIGKILL'));
    const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    for (let request = 0; request < 5; request++) expect(await createClient({ url }).listJobs()).toEqual([]);
    server.kill('SIGTERM');
    expect(await once(server, 'exit')).toEqual([0, null]);
  },
);

test('does not start on another address without a token', () => {
  const { status, stderr } = run(['serve', '--host', '0.0.0.0', '--port', '0', '--data', folder]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('ITEMCAST_TOKEN')]);
});
