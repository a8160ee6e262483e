import { accessSync, constants, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import Database from 'libsql';
import { workFolder } from './files.ts';
import { storageFailure } from './storage-failure.ts';

type Row = [place: number, value: ArrayBuffer | null, checksum: number | null];

/** The values that are cached under these keys; undefined where there is none, or it is damaged. */
export function readCached<Value>(keys: string[]): (Value | undefined)[] {
  const rows = withCache(({ select }) => select.all(JSON.stringify(keys)) as Row[]);
  const values = keys.map((): Value | undefined => undefined);
  for (const [k, value, sum] of rows) {
    const bytes = new Uint8Array(value ?? new ArrayBuffer(0));
    try {
      if (checksum(keys[k], bytes) === sum) values[k] = deserialize(bytes);
    } catch {
      // A newer Node may have written it.
    }
  }
  return values;
}

export function writeCached(keys: string[], values: unknown[]): void {
  withCache(({ database, insert }) => {
    database.exec('BEGIN IMMEDIATE');
    for (const [k, key] of keys.entries()) {
      const bytes = serialize(values[k]);
      insert.run(key, bytes, checksum(key, bytes));
    }
    database.exec('COMMIT');
  });
}

/** SQLite notices damage to its structure, but not to a value. */
const checksum = (key: string, value: Uint8Array) => crc32(value, crc32(key));

type Connection = ReturnType<typeof connect>;
let connection: Connection | undefined;
const busyMilliseconds = 60_000;
/** Several runs may be deleting a damaged database at once, each under the feet of the rest. */
const mostFailures = 10;

function connect(file: string) {
  // Answers quote the questions, which are secret.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  accessSync(dirname(file), constants.W_OK); // SQLite would not say why it fails.
  const database = new Database(file);
  try {
    database.exec(`PRAGMA busy_timeout = ${busyMilliseconds}; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      CREATE TABLE IF NOT EXISTS answers (key TEXT PRIMARY KEY, value BLOB NOT NULL, checksum INTEGER NOT NULL)`);
    return {
      database,
      identity: identityOf(file),
      insert: database.prepare('INSERT OR REPLACE INTO answers VALUES (?, ?, ?)'),
      // Without the casts, libsql ends the process if a damaged type or value is not UTF-8.
      select: database
        .prepare(`SELECT wanted.key, CAST(answers.value AS BLOB), CAST(checksum AS INTEGER)
          FROM json_each(?) AS wanted CROSS JOIN answers ON answers.key = wanted.value`)
        .raw(),
    };
  } catch (error) {
    database.close();
    throw error;
  }
}

/** Changes when another process clears or replaces the cache. */
const identityOf = (file: string) =>
  `${file} ${statSync(file, { bigint: true, throwIfNoEntry: false })?.ino}`;

export function closeAnswerCache(): void {
  const { database } = connection ?? {};
  connection = undefined;
  // Prepared statements keep the connection, and so its lock, until they are collected.
  if (database?.inTransaction) database.exec('ROLLBACK');
  database?.close();
}

/** A damaged database is deleted and begun afresh. */
function withCache<Result>(work: (connection: Connection) => Result): Result {
  const file = workFolder('answers', 'v1.db');
  const start = Date.now();
  for (let failures = 0; ; ) {
    try {
      if (connection?.identity !== identityOf(file)) closeAnswerCache();
      connection ??= connect(file);
      return work(connection);
    } catch (error) {
      closeAnswerCache();
      const { code = '' } = error as { code?: string };
      // Two processes that create the database at once get this with no wait.
      if (code.startsWith('SQLITE_BUSY') && Date.now() - start < busyMilliseconds) continue;
      if (++failures === mostFailures) throw storageFailure(file, error);
      if (/^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|READONLY$)/.test(code)) discard(file);
      else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10 * failures);
    }
  }
}

function discard(file: string): void {
  try {
    for (const suffix of ['-wal', '-shm', '']) rmSync(file + suffix, { force: true });
  } catch (error) {
    throw storageFailure(file, error);
  }
}
