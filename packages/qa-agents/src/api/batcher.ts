import type { Question } from '@itemcast/contract';
import pLimit from 'p-limit';
import { lengthOf } from './content.ts';
import { SharedWork } from './shared-work.ts';

/** Gives a row for each question. */
export type Ask<Row> = (questions: Question[], signal: AbortSignal) => Promise<Row[]>;

interface Call {
  questions: Question[];
  signal: AbortSignal;
}

interface Batch<Row> {
  calls: Call[];
  characters: number;
  rows: SharedWork<Map<Call, Row[]>>;
}

/**
 * Lets `lanes` calls through at once. Those that come meanwhile go on together, up to `mostCharacters` at a time,
 * since a model answers many questions for little more than the cost of a few.
 */
export function batched<Row>(
  ask: Ask<Row>,
  { lanes, mostCharacters }: { lanes: number; mostCharacters: number },
): Ask<Row> {
  const limit = pLimit(lanes);
  let open: Batch<Row> | undefined;

  function startBatch(): Batch<Row> {
    const send = async (signal: AbortSignal) => {
      if (open === batch) open = undefined;
      signal.throwIfAborted();
      const calls = batch.calls.filter((call) => !call.signal.aborted);
      const rows = await ask(
        calls.flatMap(({ questions }) => questions),
        signal,
      );
      return new Map(calls.map((call) => [call, rows.splice(0, call.questions.length)]));
    };
    const batch: Batch<Row> = {
      calls: [],
      characters: 0,
      rows: new SharedWork(({ signal }) => limit(send, signal)),
    };
    return batch;
  }

  return async (questions, signal) => {
    const call = { questions, signal };
    const characters = questions.reduce((sum, question) => sum + lengthOf(question), 0);
    if (!open || open.rows.stopped || open.characters + characters > mostCharacters) open = startBatch();
    const batch = open;
    batch.calls.push(call);
    batch.characters += characters;
    try {
      return (await batch.rows.join({ signal })).get(call) ?? [];
    } catch (error) {
      if (signal.aborted || batch.calls.length === 1) throw error;
      // The fault may lie with another caller's question.
      return ask(questions, signal);
    }
  };
}
