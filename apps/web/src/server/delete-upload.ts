import { toProblem } from '@itemcast/contract';
import { server } from './client.ts';

/** One that has gone already is as good as deleted. */
export const deleteUpload = (id: string) =>
  server.deleteUpload({ id }).catch((error) => {
    if (toProblem(error).code !== 'not-found') throw error;
  });
