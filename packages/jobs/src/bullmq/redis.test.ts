import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openChannel } from '../fixtures/bull.ts';
import { hasRedis } from '../fixtures/redis-server.js';
import { addressOf, checkRedis } from './redis.ts';

test('a URL gives its address, database, user and use of TLS', () => {
  expect(addressOf('rediss://me:a%2Fb@queue.example:6380/2')).toEqual({
    host: 'queue.example',
    port: 6380,
    db: 2,
    username: 'me',
    password: 'a/b',
    tls: { servername: 'queue.example' },
  });
  expect(addressOf('REDIS://[::1]/')).toMatchObject({ host: '::1', port: 6379, db: 0, tls: undefined });
});

test.each([
  'sesame',
  'redis://',
  'http://:sesame@queue.example',
  'redis://:se/same@queue.example',
  'redis://:se%same@queue.example',
  'redis://queue.example?password=sesame',
])('%s is refused as a URL, without being quoted', (url) => {
  expect(() => addressOf(url)).toThrow(
    expect.objectContaining({ code: 'usage', message: expect.not.stringContaining('same') }),
  );
});

test.skipIf(!hasRedis)('a check names what is wrong, and never the password', async () => {
  const { redis } = await openChannel({ password: 'open/sesame@' });
  await checkRedis(`${redis.url}/2`);
  const refusal = async (url) => JSON.stringify(await checkRedis(url).catch((error) => error));
  const refusals = [
    await refusal(redis.url.replace('open', 'shut')),
    await refusal(`${redis.url}/99`),
    await redis.kill().then(() => refusal(redis.url)),
  ];
  expect(refusals).toEqual(
    ['WRONGPASS', 'out of range', 'ECONNREFUSED'].map((cause) => expect.stringContaining(cause)),
  );
  expect(refusals.join()).not.toContain('sesame');
});

test('a check gives up on a server that never answers', async () => {
  const server = createServer((socket) => socket.resume()).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  await expect(checkRedis(`redis://127.0.0.1:${server.address().port}`)).rejects.toThrow('does not answer');
});
