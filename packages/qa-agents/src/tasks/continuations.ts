import type { Sequence } from '../model/batch.ts';
import { vocabularyHead } from '../model/heads.ts';
import { infer } from '../model/infer.ts';
import type { Model } from '../model/model.ts';
import { afterOpening } from '../model/opening.ts';
import { type Likelihood, likelihoodOf } from './scores.ts';

export interface Continuation {
  prompt: number[];
  text: number[];
}

/** A tree grows to about this many tokens. A larger one shares more, but attention costs its square. */
const treeTokens = 128;
const mostAfterShared = 640;

interface Tree extends Required<Omit<Sequence, 'second' | 'source'>> {
  /** Where each continuation's text is among the wanted tokens. */
  texts: { index: number; start: number; end: number }[];
}

/** T5 starts its answer with its padding token. */
const startToken = 0;

/** How likely a language model finds each text after its prompt. An `opening` that all prompts start with is read once for all calls. */
export async function scoreContinuations(
  model: Model,
  continuations: Continuation[],
  opening: number[] = [],
): Promise<Likelihood[]> {
  const opens = ({ prompt }: Continuation) => sharedLength(opening, prompt.slice(0, -1)) === opening.length;
  if (opening.length > 0 && continuations.every(opens)) {
    const rests = continuations.map(({ prompt, text }) => ({ prompt: prompt.slice(opening.length), text }));
    return scoreContinuations(await afterOpening(model, opening), rests);
  }
  const groups = new Map<string, { source?: number[]; members: (Continuation & { index: number })[] }>();
  for (const [index, { prompt, text }] of continuations.entries()) {
    const source = model.architecture.source && prompt;
    const group = groups.get(String(source)) ?? { source, members: [] };
    groups.set(String(source), group);
    group.members.push({ index, text, prompt: source ? [startToken] : prompt });
  }
  const trees = [...groups.values()].flatMap(({ source, members }) =>
    growTrees(members).map((tree) => ({ ...tree, source })),
  );

  const [outputs] = await infer(model, vocabularyHead, trees);
  const likelihoods: Likelihood[] = [];
  for (const [k, { texts }] of trees.entries()) {
    for (const { index, start, end } of texts)
      likelihoods[index] = likelihoodOf(outputs[k].subarray(2 * start, 2 * end));
  }
  return likelihoods;
}

/**
 * Whatever continuations start with in common, such as a passage or a question, is computed once: they
 * are merged into trees, in which a token sees only its ancestors.
 */
function growTrees(continuations: (Continuation & { index: number })[]): Tree[] {
  const paths = continuations.map(({ prompt, text, index }) => ({
    index,
    text,
    ids: [...prompt, ...text.slice(0, -1)],
  }));
  paths.sort((a, b) => {
    const shared = sharedLength(a.ids, b.ids);
    return (a.ids[shared] ?? -1) - (b.ids[shared] ?? -1);
  });

  const trees: Tree[] = [];
  let previous: number[] = [];
  let branch: number[] = []; // The tree's node for each token of the previous path.
  for (const { index, text, ids } of paths) {
    let shared = sharedLength(previous, ids);
    const grown = (trees.at(-1)?.ids.length ?? Infinity) + ids.length - shared;
    // Starting afresh repeats what is shared, so the more that is, the larger the tree may grow.
    if (grown > treeTokens + Math.min(3 * shared, shared + mostAfterShared)) {
      trees.push({ ids: [], parents: [], wanted: [], targets: [], texts: [] });
      shared = 0;
    }
    const tree = trees[trees.length - 1];
    branch = branch.slice(0, shared);
    for (const id of ids.slice(shared)) {
      tree.parents.push(branch.at(-1) ?? -1);
      branch.push(tree.ids.push(id) - 1);
    }
    tree.texts.push({ index, start: tree.wanted.length, end: tree.wanted.length + text.length });
    tree.wanted.push(...branch.slice(-text.length));
    tree.targets.push(...text);
    previous = ids;
  }

  return trees;
}

function sharedLength(a: number[], b: number[]): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
