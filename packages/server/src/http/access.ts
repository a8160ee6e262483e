import { BlockList, isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { ItemcastError } from '@itemcast/contract';
import type { MiddlewareHandler } from 'hono';
import { timingSafeEqual } from 'hono/utils/buffer';
import type { AccessOptions } from '../options.ts';

const shortestToken = 16;
const loopback = new BlockList();
loopback.addSubnet('127.0.0.0', 8);
loopback.addAddress('::1', 'ipv6');

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  const version = isIP(address);
  return version === 0 ? address === 'localhost' : loopback.check(address, version === 4 ? 'ipv4' : 'ipv6');
}

const forbidden = (message: string, remedy: string) =>
  new ItemcastError({ code: 'forbidden', message, remedy });

/** Keeps out other sites' pages, which a browser on this machine would let reach it, even by DNS rebinding. */
export function checkHost({ token, hosts, guarded = true }: AccessOptions): MiddlewareHandler {
  if (guarded && token === undefined && hosts?.length) {
    const message = 'Other machines could reach the server by those host names, so it needs a token.';
    throw new ItemcastError({ code: 'usage', message, remedy: 'Set ITEMCAST_TOKEN to a long random text.' });
  }
  const named = new Set(
    hosts?.map((host) => URL.parse(host.includes('//') ? host : `http://${host}`)?.hostname),
  );
  named.delete(undefined);
  const anyHost = token !== undefined && !hosts;

  return (c, next) => {
    if (!guarded) return next();
    const url = new URL(c.req.url);
    if (!anyHost && !isLoopback(url.hostname) && !named.has(url.hostname))
      throw forbidden(
        'The server does not answer to that host name.',
        'Its operator can allow it with --allow-host.',
      );

    const origin = c.req.header('origin');
    const from = origin === undefined ? url : URL.parse(origin);
    // An image or a script is fetched with no Origin. Following a link to the web interface is harmless.
    const isEmbedded =
      /-site$/.test(c.req.header('sec-fetch-site') ?? '') && c.req.header('sec-fetch-dest') !== 'document';
    if (isEmbedded || (from?.host !== url.host && !named.has(from?.hostname)))
      throw forbidden("The server does not answer other sites' pages.", 'Call it from your own server.');

    const peer = (c.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
    const isProxied = ['forwarded', 'x-forwarded-for', 'x-real-ip'].some((name) => c.req.header(name));
    if (token === undefined && (isProxied || (peer && !isLoopback(peer))))
      throw forbidden(
        'Without a token, the server answers this machine only.',
        'Its operator can set ITEMCAST_TOKEN.',
      );
    return next();
  };
}

export function checkToken({ token }: AccessOptions): MiddlewareHandler {
  if (token === undefined) return (_, next) => next();
  if (token.length < shortestToken || /[^!-~]/.test(token)) {
    throw new ItemcastError({
      code: 'usage',
      message: `The token must have at least ${shortestToken} ASCII characters, and no spaces.`,
      remedy: 'Make one with: node -p "crypto.randomUUID()"',
    });
  }
  return async (c, next) => {
    const [, given = ''] = /^bearer +(.+)/i.exec(c.req.header('authorization') ?? '') ?? [];
    if (await timingSafeEqual(token, given)) return next();
    throw new ItemcastError({
      code: 'unauthorized',
      message: given ? 'That is not the token.' : 'This server needs its token.',
      remedy: 'Send the header "Authorization: Bearer TOKEN".',
    });
  };
}
