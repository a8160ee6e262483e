import { open } from 'node:fs/promises';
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
  // Not `Readable.toWeb`, which throws outside any promise when a client leaves at the wrong moment.
  const bytes = file.createReadStream({ signal }).on('error', () => {});
  const pieces = bytes.on('close', () => onClose?.()).iterator();
  const body = new ReadableStream({
    async pull(stream) {
      const { done, value } = await pieces.next();
      if (done) stream.close();
      else stream.enqueue(value);
    },
    cancel: () => void bytes.destroy(),
  });
  return new Response(body, { headers });
}
