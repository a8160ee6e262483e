import { type Problem, toProblem } from '@itemcast/contract';
import { useEffect, useEffectEvent, useState } from 'react';

/**
 * Asks whenever `input` changes, after `pause` milliseconds, and cancels what it asked before.
 * Until the new reply comes, `pending` is true and `value` and `problem` are the last one's.
 * With a null `input` it asks nothing.
 */
export function useReply<Input, Value>(
  ask: (input: Input, options: { signal: AbortSignal }) => Promise<Value>,
  input: Input | null,
  pause = 0,
) {
  const [round, setRound] = useState(0);
  const [reply, setReply] = useState<{ key?: string; value?: Value; problem?: Problem }>({});
  const key = input === null ? undefined : JSON.stringify([input, round]);
  const askNow = useEffectEvent((signal: AbortSignal) => ask(input as Input, { signal }));
  useEffect(() => {
    if (key === undefined) return;
    const controller = new AbortController();
    const timer = setTimeout(async () => {
      const outcome = await askNow(controller.signal).then(
        (value) => ({ value }),
        (error) => ({ problem: toProblem(error) }),
      );
      if (!controller.signal.aborted) setReply({ key, ...outcome });
    }, pause);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [key, pause]);
  const { value, problem } = reply;
  return { value, problem, pending: key !== reply.key, again: () => setRound((count) => count + 1) };
}
