import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { flipByte } from '../fixtures/damage.ts';
import { scratchFolder } from '../fixtures/local-server.ts';

afterEach(vi.unstubAllEnvs);

test("a large file's noted hash outlives neither a change to the file nor damage to the note", async () => {
  const folder = scratchFolder();
  vi.stubEnv('ITEMCAST_CACHE', folder);
  const file = join(folder, 'large');
  async function expectRightInNewProcess() {
    vi.resetModules();
    const { hashFile } = await import('./hash-file.ts');
    expect(await hashFile(file)).toBe(createHash('sha256').update(readFileSync(file)).digest('hex'));
  }
  writeFileSync(file, Buffer.alloc(3e7));
  await expectRightInNewProcess();
  const [note] = readdirSync(join(folder, 'hashes'));
  flipByte(join(folder, 'hashes', note), 0);
  await expectRightInNewProcess();
  flipByte(file);
  await expectRightInNewProcess();
});
