import { ItemcastError } from '@itemcast/contract';

/** A request's body, piece by piece. One that says it is too large is refused before any of it is read. */
export function limitedBody(request: Request, mostBytes: number, remedy: string): AsyncIterable<Uint8Array> {
  function check(bytes: number): void {
    if (!(bytes > mostBytes)) return;
    const message = `The request's body is over the limit of ${mostBytes.toLocaleString('en')} bytes.`;
    throw new ItemcastError({ code: 'too-large', message, remedy });
  }
  async function* pieces({ body }: Request) {
    let bytes = 0;
    try {
      for await (const piece of body?.values({ preventCancel: true }) ?? []) {
        bytes += piece.length;
        check(bytes);
        yield piece;
      }
    } finally {
      // A client that is still sending would not hear the refusal if the connection were cut or stalled.
      body?.pipeTo(new WritableStream()).catch(() => {});
    }
  }
  check(Number(request.headers.get('content-length')));
  return pieces(request);
}
