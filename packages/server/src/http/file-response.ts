import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { noSuch } from './problems.ts';

interface Options {
  signal: AbortSignal;
  type?: string;
  /** Makes it a download. */
  name?: string;
  /** Runs when it has been sent, or given up. */
  onClose?: () => unknown;
}

/** Streams a file, so that a large one takes neither memory nor a turn of the event loop. */
export async function fileResponse(path: string, options: Options): Promise<Response> {
  const { signal, type = 'application/json', name, onClose } = options;
  const file = await open(path).catch((error) => {
    throw error.code === 'ENOENT' ? noSuch('file in the data folder any more', 'Run the job again.') : error;
  });
  const headers = new Headers({ 'content-type': type, 'content-length': String((await file.stat()).size) });
  if (name) headers.set('content-disposition', `attachment; filename="${name}"`);
  const bytes = file.createReadStream({ signal }).on('close', () => onClose?.());
  return new Response(Readable.toWeb(bytes) as ReadableStream, { headers });
}
