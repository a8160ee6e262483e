import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from './client.ts';

test('a long call can be stopped, even after a garbage collection', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, 'listening');
  const controller = new AbortController();
  const call = createClient({ url: `http://127.0.0.1:${server.address().port}` }).health(
    undefined,
    controller,
  );
  await once(server, 'request');
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  controller.abort();
  await expect(call).rejects.toMatchObject({ name: 'AbortError' });
});
