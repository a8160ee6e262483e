import { mkdirSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { ItemcastError } from '@itemcast/contract';
import Database from 'libsql';
import { workFolder } from './files.ts';

/** The values that are cached under these keys; undefined where there is none. */
export function readCached<Value>(keys: string[]): (Value | undefined)[] {
  return withCache((database) => {
    const select = database.prepare('SELECT value FROM answers WHERE key = ?');
    return keys.map((key) => {
      const row = select.get(key) as { value: Uint8Array } | undefined;
      return row && deserialize(Buffer.from(row.value));
    });
  });
}

export function writeCached(keys: string[], values: unknown[]): void {
  withCache((database) => {
    const insert = database.prepare('INSERT OR REPLACE INTO answers VALUES (?, ?)');
    database.transaction(() => keys.map((key, k) => insert.run(key, serialize(values[k])))).immediate();
  });
}

function withCache<Result>(work: (database: Database.Database) => Result): Result {
  const file = workFolder('answers', 'answers.db');
  let database: Database.Database | undefined;
  try {
    // Answers quote the questions, which are secret.
    mkdirSync(workFolder('answers'), { recursive: true, mode: 0o700 });
    database = new Database(file);
    database.exec(`PRAGMA busy_timeout = 60000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, value BLOB NOT NULL)`);
    return work(database);
  } catch (error) {
    throw new ItemcastError({
      code: 'storage-failed',
      message: `The cache of answers cannot be used: ${(error as Error).message}.`,
      remedy:
        'Free some disk space, delete its folder if it is damaged, or set ITEMCAST_CACHE to another folder.',
      place: { file },
    });
  } finally {
    database?.close();
  }
}
