/** A server that is not there is unlikely to come soon. */
const triesToConnect = 4;
const longestPauseSeconds = 15;

interface Failure {
  cause: string;
  remedy: string;
  /** Milliseconds before the next try; infinite where there is no point in one. */
  pause: number;
}

export const stalled = (seconds: number): Failure => ({
  cause: `it gave no reply within ${seconds} s`,
  remedy: 'Check the server, lower the panel\'s "concurrency", or raise ITEMCAST_ENDPOINT_TIMEOUT.',
  pause: 0,
});

/** `lost` says that the connection failed. */
export function failureOf(error: unknown, lost: boolean, tries: number): Failure {
  const {
    message,
    status = 0,
    code,
    headers,
  } = error as Error & { status?: number; code?: string; headers?: Headers };
  const retryAfter = headers?.get('retry-after') ?? '';
  const asked = Number(retryAfter) * 1000 || Date.parse(retryAfter) - Date.now() || 0;
  const pause = Math.max(asked, Math.min(2 ** tries / 4, longestPauseSeconds) * (750 + 250 * Math.random()));
  const cause = message.slice(0, 300).replace(/\.$/, '');
  if (status === 429) {
    return {
      cause: `it limits requests (${cause})`,
      remedy: 'Run the command again later, or lower the panel\'s "concurrency".',
      pause: code === 'insufficient_quota' ? Infinity : pause,
    };
  }
  return {
    cause,
    remedy: 'It must be reachable, accept ITEMCAST_API_KEY and return top_logprobs.',
    pause: (lost ? tries < triesToConnect : status === 408 || status >= 500) ? pause : Infinity,
  };
}
