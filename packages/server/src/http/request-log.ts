import { toProblem } from '@itemcast/contract';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { destination, pino } from 'pino';
import type { Log } from '../options.ts';

/** A reader that falls behind, or a full disk, costs lines rather than stopping the server. */
export function stderrLog(): Log {
  const lines = destination({ dest: 2, sync: false, maxLength: 2 ** 23 });
  // At exit, pino would try a write that fails for ever.
  lines.on('error', () => Object.assign(lines, { flushSync() {} }));
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, lines);
}

/** Paths, queries and errors' messages can all quote a question, so only routes and codes are logged. */
export function logRequests(log: Log): MiddlewareHandler {
  return async (c, next) => {
    const [start, route] = [performance.now(), routePath(c)];
    await next();
    const code = c.error && toProblem(c.error).code;
    const gone = c.req.raw.signal.aborted;
    // 499, as nginx has it: the client left first.
    const status = gone && code ? 499 : c.res.status;
    if (status === 200 && route.endsWith('/health')) return;
    const id = c.req.param('id')?.match(/^[\da-f-]{36}$/)?.[0];
    const line = { method: c.req.method, route, id, status, ms: Math.round(performance.now() - start), code };
    if (status < 500) return log.info(line, 'request');
    const frames = c.error?.stack?.replace(c.error.message, '').match(/(?<=^\s+at ).*/gm);
    log.error({ ...line, frames }, 'request');
  };
}
