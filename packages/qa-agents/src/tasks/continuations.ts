import { vocabularyHead } from '../model/heads.ts';
import { infer } from '../model/infer.ts';
import type { Model } from '../model/model.ts';
import { afterOpening } from '../model/opening.ts';
import type { Sequence } from '../model/sequences.ts';
import { type Likelihood, likelihoodOf } from './scores.ts';

/** Some texts that might follow a prompt. */
export interface Continuations {
  prompt: number[];
  texts: number[][];
}

/** Attention costs the square of a tree's size, so texts beyond this many tokens start another. */
const textTokens = 640;

interface Tree extends Required<Omit<Sequence, 'second' | 'source'>> {
  /** Where each text is among the wanted tokens. */
  texts: { start: number; end: number }[];
}

/** T5 starts its answer with its padding token. */
const startToken = 0;

/**
 * Gives [prompt][text]: how likely a language model finds each text after its prompt. An `opening` that a prompt
 * starts with is read once for all calls.
 */
export async function scoreContinuations(
  model: Model,
  asked: Continuations[],
  opening: number[] = [],
): Promise<Likelihood[][]> {
  const opens = ({ prompt }: Continuations) =>
    opening.length > 0 && prompt.length > opening.length && opening.every((id, k) => id === prompt[k]);
  const rests = asked
    .filter(opens)
    .map(({ prompt, texts }) => ({ prompt: prompt.slice(opening.length), texts }));
  const opened = rests.length > 0 ? await score(await afterOpening(model, opening), rests) : [];
  const others = await score(
    model,
    asked.filter((one) => !opens(one)),
  );
  return asked.map((one) => (opens(one) ? opened : others).shift() ?? []);
}

async function score(model: Model, asked: Continuations[]): Promise<Likelihood[][]> {
  const forests = asked.map(({ prompt, texts }) =>
    model.architecture.source
      ? growTrees([startToken], texts).map((tree) => ({ ...tree, source: prompt }))
      : growTrees(prompt, texts),
  );
  const [outputs] = await infer(model, vocabularyHead, forests.flat());
  return forests.map((trees) =>
    outputs
      .splice(0, trees.length)
      .flatMap((output, k) =>
        trees[k].texts.map(({ start, end }) => likelihoodOf(output.subarray(2 * start, 2 * end))),
      ),
  );
}

/**
 * The prompt is the trunk and each text a branch, in which a token sees only its ancestors. No tree holds two
 * questions: a token's place decides the order of attention's sums, and in bfloat16 a change in their last bit
 * grows until it moves a prediction by 0.04.
 */
function growTrees(prompt: number[], texts: number[][]): Tree[] {
  const trees: Tree[] = [];
  for (const text of texts) {
    if ((trees.at(-1)?.ids.length ?? Infinity) > prompt.length + textTokens)
      trees.push({
        ids: [...prompt],
        parents: prompt.map((_, k) => k - 1),
        wanted: [],
        targets: [],
        texts: [],
      });
    const { ids, parents, wanted, targets, texts } = trees[trees.length - 1];
    texts.push({ start: wanted.length, end: wanted.length + text.length });
    targets.push(...text);
    let node = prompt.length - 1;
    wanted.push(node);
    for (const id of text.slice(0, -1)) {
      const parent = node;
      node = ids.findIndex((other, k) => other === id && parents[k] === parent);
      if (node < 0) {
        node = ids.push(id) - 1;
        parents.push(parent);
      }
      wanted.push(node);
    }
  }
  return trees;
}
