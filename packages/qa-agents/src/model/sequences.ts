export interface Sequence {
  ids: number[];
  /** Where the second segment starts, and its token type. */
  second?: { start: number; type: number };
  /** For a decoder: the token before each one, or -1. Texts that start alike share those tokens, as a tree. */
  parents?: number[];
  /** For a decoder with an encoder: the prompt. */
  source?: number[];
  /** The tokens whose outputs are wanted. */
  wanted: number[];
  /** For a language model: the id whose likelihood is asked at each wanted token. */
  targets?: number[];
}

/**
 * Lists the sequences' tokens end to end. Trees whose trunks start alike, as with a passage, share those tokens.
 * `slotOf` gives each token's first place in a rectangle of that `length`, with a row for each sequence.
 */
export function layOut(sequences: Sequence[], length: number, firstPosition: number) {
  const [ids, types, positions, slotOf, wanted]: number[][] = [[], [], [], [], []];
  const trunkTokens = new Map<string, number>();
  const tokensOf = sequences.map((sequence, row) => {
    const { second, parents } = sequence;
    const tokens: number[] = [];
    let onTrunk = sharesTokens(sequence);
    for (const [k, id] of sequence.ids.entries()) {
      const parent = parents ? parents[k] : k - 1;
      onTrunk &&= parent === k - 1;
      const key = onTrunk ? `${tokens[parent]} ${id}` : '';
      tokens.push(trunkTokens.get(key) ?? ids.length);
      if (tokens[k] < ids.length) continue;
      if (onTrunk) trunkTokens.set(key, tokens[k]);
      ids.push(id);
      types.push(second && k >= second.start ? second.type : 0);
      positions.push(parent < 0 ? firstPosition : positions[tokens[parent]] + 1);
      slotOf.push(row * length + k);
    }
    for (const place of sequence.wanted) wanted.push(tokens[place]);
    return tokens;
  });
  return { ids, types, positions, slotOf, wanted, tokensOf };
}

const sharesTokens = ({ parents, source }: Sequence) => parents !== undefined && !source;

/** Trees that start with this many tokens in common are worth keeping in one batch. */
const sharedStart = 32;

/** The batches to answer in, each with about `budget` tokens for the layers to work on. */
export function answeringBatches(sequences: Sequence[], budget: number): Sequence[][] {
  if (!sequences.some(sharesTokens)) return batchesOf(sequences, (sequence) => [sequence], budget);
  // About half of the trees' places are shared or padding. A batch costs as much as attending to half a budget of them.
  return batchesOf(groupsOf(sequences, 2 * budget), (group) => group, 2 * budget, budget / 2).map((groups) =>
    groups.flat(),
  );
}

/** Puts together the sequences that would share many tokens, up to about `budget` tokens a group. */
export function groupsOf(sequences: Sequence[], budget: number): Sequence[][] {
  const groups: Sequence[][] = [];
  const latest = new Map<string, Sequence[]>();
  for (const sequence of sequences) {
    const key = String(sequence.ids.slice(0, sharedStart));
    const group = latest.get(key);
    if (group && group.length * sequence.ids.length < budget) group.push(sequence);
    else latest.set(key, groups[groups.push([sequence]) - 1]);
  }
  return groups;
}

/**
 * Sorts by length and cuts into batches of about `budget` tokens, counting what attention pads. It also cuts
 * where one item would add more than `mostPadding` to those before it.
 */
export function batchesOf<Item>(
  items: Item[],
  sequencesOf: (item: Item) => Sequence[],
  budget: number,
  mostPadding = Infinity,
): Item[][] {
  const sized = items.map((item) => {
    const lengths = sequencesOf(item).map(({ ids, source }) => Math.max(ids.length, source?.length ?? 0));
    return { item, count: lengths.length, length: Math.max(...lengths) };
  });
  const batches: Item[][] = [];
  let [count, length] = [Infinity, 0];
  for (const next of sized.sort((a, b) => a.length - b.length)) {
    if ((count + next.count) * next.length > budget || count * (next.length - length) > mostPadding) {
      batches.push([]);
      count = 0;
    }
    batches.at(-1)?.push(next.item);
    count += next.count;
    length = next.length;
  }
  return batches;
}
