import { request } from 'node:http';
import { routes } from '@itemcast/contract/api';
import { describe, expect, test } from 'vitest';
import { newFolder, openServer } from '../fixtures/server.ts';
import { createApp, startServer } from '../index.ts';

const token = 'a-token-for-this-test';
const bearer = { authorization: `Bearer ${token}` };

/** fetch would not send a Host of our choosing. */
const statusOf = (url, headers = {}, path = '/v1/jobs') =>
  new Promise((resolve, reject) => {
    request(url + path, { headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end();
  });

describe('without a token', async () => {
  const { url } = await openServer();
  const { port } = new URL(url);

  test.each([
    {},
    { host: `localhost:${port}`, origin: `http://localhost:${port}`, 'sec-fetch-site': 'same-origin' },
    { host: `[::1]:${port}` },
    { 'sec-fetch-site': 'cross-site', 'sec-fetch-dest': 'document' },
  ])('it answers %j', async (headers) => {
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await statusOf(url, headers)).toBe(200);
  });

  test.each([
    { host: `exams.example:${port}` },
    { host: `exams.example:${port}`, origin: `http://exams.example:${port}` },
    { host: '127.0.0.1.exams.example' },
    { origin: 'http://exams.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site', 'sec-fetch-dest': 'script' },
    { 'x-forwarded-for': '192.0.2.1' },
  ])('it refuses %j', async (headers) => {
    for (const path of ['/v1/jobs', '/', '/health']) expect(await statusOf(url, headers, path)).toBe(403);
  });

  test.each([
    { host: '0.0.0.0' },
    { host: '::' },
    { host: '' },
    { hosts: ['exams.example'] },
    { token: 'short' },
    { token: '' },
  ])('it does not start with %j', (options) =>
    expect(startServer({ data: newFolder(), port: 0, ...options })).rejects.toMatchObject({ code: 'usage' }),
  );

  test('a mounted app refuses another machine, whatever Host it claims', async () => {
    const { app, close } = await createApp({ data: newFolder(), log: { info() {}, error() {} } });
    const from = (remoteAddress) => app.request('/v1/jobs', {}, { incoming: { socket: { remoteAddress } } });
    expect((await from('::ffff:127.0.0.1')).status).toBe(200);
    expect((await from('192.0.2.1')).status).toBe(403);
    await close();
  });
});

describe('with a token', async () => {
  const { url, client } = await openServer({ token, hosts: ['Exams.example:8443'] });

  test('every route of the API needs it', async () => {
    for (const { method, path } of Object.values(routes).filter(({ path }) => path !== '/health')) {
      for (const headers of [{}, { authorization: `Bearer ${token}x` }]) {
        const response = await fetch(url + path.replace('{id}', 'x'), { method, headers });
        expect([path, response.status, response.headers.get('www-authenticate')]).toEqual([
          path,
          401,
          'Bearer',
        ]);
      }
    }
    expect(await client.listJobs()).toEqual([]);
  });

  test('the pages that hold nothing secret do not', async () => {
    for (const path of ['/', '/health', '/docs', '/openapi.json'])
      expect(await statusOf(url, {}, path)).toBe(200);
  });

  test('it answers to the names that the operator gave, and no others', async () => {
    expect(await statusOf(url, { ...bearer, host: 'exams.example', 'x-forwarded-for': '192.0.2.1' })).toBe(
      200,
    );
    expect(await statusOf(url, { ...bearer, origin: 'https://exams.example' })).toBe(200);
    expect(await statusOf(url, { ...bearer, host: 'other.example' })).toBe(403);
    expect(await statusOf(url, { ...bearer, host: 'exams.example', origin: 'https://other.example' })).toBe(
      403,
    );
  });
});
