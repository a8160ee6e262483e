import { expect, test } from 'vitest';
import { fileResponse } from './file-response.ts';

const file = import.meta.filename;

test('a client that has left already ends the body, and not the process', async () => {
  const response = await fileResponse(file, { signal: AbortSignal.abort() });
  await expect(response.text()).rejects.toThrow();
});

test('the file is closed when its body is given up unread', async () => {
  const { signal } = new AbortController();
  const closed = new Promise((onClose) =>
    fileResponse(file, { signal, onClose }).then(({ body }) => body.cancel()),
  );
  await expect(closed).resolves.toBeUndefined();
});
