import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { deserialize, serialize } from 'node:v8';
import { ItemcastError } from '@itemcast/contract';
import type { JobMessage, JobOptions } from '../queue.ts';

/** Callers and workers meet when they agree on all three. */
export interface ChannelOptions {
  /** `redis://[user:password@]host[:port][/database]`, or `rediss://` for TLS. */
  url: string;
  /** 32 random bytes. Redis sees inputs and results only encrypted with them. */
  secret: Uint8Array;
  /** Names workers that give the same results. */
  pool: string;
}

/** All that BullMQ holds of a job, since its own keys cannot expire. */
export interface Ticket {
  /** The list that takes the job's progress and outcome. */
  mailbox: string;
}

/** The rest, under `inputKey`. A job is wanted for as long as that key exists. */
export type Order = JobMessage & Omit<JobOptions, 'signal' | 'onProgress'>;

export const prefix = 'itemcast';
/** Inputs expire this long after their caller last renewed them, and so does mail that nobody reads. */
export const leaseMilliseconds = 15_000;
/** A job fails once it has taken down its worker this often. */
export const mostAttempts = 3;

export const inputKey = (id: string) => `${prefix}:input:${id}`;
export const mailboxKey = (mailbox: string) => `${prefix}:mail:${mailbox}`;

export const queueNameOf = ({ secret, pool }: Omit<ChannelOptions, 'url'>): string =>
  createHmac('sha256', secret).update(pool).digest('hex').slice(0, 32);

/** Sealed bytes are [job id, a UUID: 36][nonce: 12][tag: 16][AES-256-GCM of the serialised value]. */
const [nonceAt, tagAt, bodyAt] = [36, 48, 64];

export function seal(secret: Uint8Array, id: string, value: unknown): Buffer {
  const nonce = randomBytes(tagAt - nonceAt);
  const cipher = createCipheriv('aes-256-gcm', secret, nonce).setAAD(Buffer.from(id));
  const body = [cipher.update(serialize(value)), cipher.final()];
  return Buffer.concat([Buffer.from(id), nonce, cipher.getAuthTag(), ...body]);
}

export const jobIdOf = (sealed: Buffer): string => sealed.toString('latin1', 0, nonceAt);

export function unseal<Value>(secret: Uint8Array, id: string, sealed: Buffer): Value {
  try {
    const decipher = createDecipheriv('aes-256-gcm', secret, sealed.subarray(nonceAt, tagAt), {
      authTagLength: bodyAt - tagAt,
    });
    decipher.setAAD(Buffer.from(id)).setAuthTag(sealed.subarray(tagAt, bodyAt));
    return deserialize(Buffer.concat([decipher.update(sealed.subarray(bodyAt)), decipher.final()]));
  } catch {
    throw new ItemcastError({
      code: 'queue-failed',
      message: 'A message in the queue cannot be read: it was changed, or a newer Node wrote it.',
      remedy: 'Use one version of Node on all machines, and let no other program write to this Redis.',
    });
  }
}
