import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ItemcastError } from '../errors.ts';
import { problemSchema } from '../warning.ts';
import { type Fields, type Reply, type Route, type RouteName, type Routes, routes } from './routes.ts';

export interface ClientOptions {
  /** Where the server is, with any prefix that it is mounted under. */
  url: string | URL;
  token?: string;
  fetch?: (request: Request) => Response | Promise<Response>;
}

interface CallOptions {
  signal?: AbortSignal;
}

type Call<Input, Output> =
  Record<string, never> extends Input
    ? (input?: Input, options?: CallOptions) => Promise<Output>
    : (input: Input, options?: CallOptions) => Promise<Output>;

/** One method for each route. A refusal is thrown as an `ItemcastError`. */
export type Client = {
  [Name in RouteName]: Call<
    Fields<Routes[Name], 'input', Blob | Uint8Array | string>,
    Reply<Routes[Name], File>
  >;
};

export function createClient({ url, token, fetch: send }: ClientOptions): Client {
  async function call(route: Route, input: Record<string, unknown> = {}, { signal }: CallOptions = {}) {
    const { id, file, ...fields } = input;
    const path = route.path.replace('{id}', encodeURIComponent(String(id)));
    const target = new URL(String(url).replace(/\/$/, '') + path);
    for (const [name, value] of Object.entries(route.query ? fields : {}))
      if (value !== undefined) target.searchParams.set(name, String(value));

    const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
    const isFile = route.body === 'file';
    if (route.body) headers.set('content-type', isFile ? 'application/octet-stream' : 'application/json');
    const body = isFile ? (file as Blob) : route.body && JSON.stringify(fields);
    const init = { method: route.method, headers, body, signal };
    // In Node, a Request that has been garbage-collected no longer passes its signal on.
    const response = await (send ? send(new Request(target, init)) : fetch(target, init));

    if (!response.ok) {
      const problem = problemSchema.safeParse(await response.json().catch(() => undefined)).data;
      throw new ItemcastError(
        problem ?? { code: 'internal', message: `The server answered with status ${response.status}.` },
      );
    }
    if (route.reply === 'events') return eventsOf(response);
    return route.reply === 'file' ? fileOf(response) : route.reply && response.json();
  }
  return Object.fromEntries(
    Object.entries(routes).map(([name, route]) => [name, call.bind(null, route)]),
  ) as unknown as Client;
}

async function fileOf(response: Response): Promise<File> {
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'download';
  const bytes = await response.blob();
  return new File([bytes], name, { type: bytes.type });
}

/** Through a reader, since Safari cannot iterate a stream. */
async function* eventsOf({ body }: Response) {
  const reader = body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .getReader();
  try {
    for (let next = await reader?.read(); next?.value; next = await reader?.read())
      yield { event: next.value.event, data: JSON.parse(next.value.data) };
  } finally {
    await reader?.cancel();
  }
}
