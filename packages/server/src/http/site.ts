import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';

const folder = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '../../dist/site' : 'site', import.meta.url),
);

/** A route for each file of the web interface and of the API's docs, so no request's path reaches the disk. */
export async function serveSite(): Promise<[path: string, page: Handler][]> {
  const send =
    (file: string): Handler =>
    async (c) =>
      c.body(await readFile(join(folder, file)), 200, {
        'content-type': getMimeType(file) ?? 'text/plain; charset=utf-8',
        // The names of assets change with their contents.
        'cache-control': file.startsWith('assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      });
  const files = (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)).replaceAll(sep, '/'));
  const home = send('index.html');
  return [
    ...files.map((file): [string, Handler] => [`/${file}`, send(file)]),
    ['/docs', send('docs.html')],
    // Under a prefix, the page's relative links need a slash after it.
    ['/', (c, next) => (c.req.path.endsWith('/') ? home(c, next) : c.redirect(`${c.req.path}/index.html`))],
  ];
}
