import { ItemcastError, toProblem } from '@itemcast/contract';
import { type Client, createClient, type RouteName, routes } from '@itemcast/contract/api';
import { askForToken, currentToken } from './token.ts';

/** The page is at the top of the server, under whatever prefix that has. */
const url = new URL('.', location.href);

const send = (request: Request) =>
  fetch(request).catch((cause) => {
    if (request.signal.aborted) throw cause;
    const remedy = 'Check that itemcast serve is running, and try again.';
    throw new ItemcastError({ code: 'internal', message: 'The server does not answer.', remedy }, { cause });
  });

async function call(name: RouteName, ...parameters: unknown[]) {
  for (;;) {
    const token = currentToken();
    try {
      return await Reflect.apply(createClient({ url, token, fetch: send })[name], undefined, parameters);
    } catch (error) {
      if (toProblem(error).code !== 'unauthorized') throw error;
      if (token === currentToken()) await askForToken();
    }
  }
}

/** A call that is refused for its token waits for the user to give one, and is then sent again. */
export const server = Object.fromEntries(
  Object.keys(routes).map((name) => [name, call.bind(null, name as RouteName)]),
) as Client;
