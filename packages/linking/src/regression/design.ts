import { addScaled, type Steps } from '@itemcast/irt-core';
import { type Matrix, multiplyRows, zeros } from '../math/matrix.ts';
import { principalSubspace } from '../math/principal-components.ts';
import { clamp, indices, mean, positionsBy, sd, sum } from '../math/statistics.ts';
import type { Category, Embedding, Family, Measure, Signals } from '../signals/signal.ts';

/** How signals become the regression's columns. It is learnt from the anchors' text, not their difficulty. */
export interface Design {
  measures: (Omit<Measure, 'values'> & { mean: number; sd: number })[];
  /** `complete` lists every label of the anchors, unless so many occur once that a new one is no surprise. */
  categories: (Omit<Category, 'labels'> & { levels: string[]; complete?: string[] })[];
  embeddings: (Omit<Embedding, 'vectors'> & { centre: Float64Array; basis: Matrix })[];
  /** Whether products of the families' trends are columns too. */
  combinations: boolean;
  /** Each block of columns is centred, and divided by its spread so that its variances sum to 1. */
  blocks: { family: Family; size: number; share: number; means: number[]; spread: number }[];
}

interface Block {
  family: Family;
  share: number;
  columns: ArrayLike<number>[];
}

/** The share of the variation in difficulty that each kind of block is expected to explain, before any data. */
const shares = {
  trend: 0.04,
  measures: 0.025,
  category: 0.05,
  embedding: 0.02,
  combination: 0.01,
};
/** Standard scores, and the length of a block of a row, are cut off, so that no odd question gets a wild prediction. */
const [widestScore, longestBlock] = [3, 4];
/** Products of trends help only from about this many anchors. */
const fewestForCombinations = 1000;
const mostLevels = 64;

/** Also gives the rows of these signals. */
export function* fitDesign(signals: Signals): Steps<{ design: Design; rows: Matrix }> {
  const rank = clamp(Math.round(signals.count / 20), 8, 128);
  const embeddings: Design['embeddings'] = [];
  for (const { vectors, ...embedding } of signals.embeddings) {
    const centre = new Float64Array(vectors[0].length);
    for (const vector of vectors) addScaled(centre, 1 / vectors.length, new Float64Array(vector));
    embeddings.push({ ...embedding, centre, basis: principalSubspace(centred(vectors, centre), rank) });
    yield embeddings.length / (signals.embeddings.length + 1);
  }
  const unscaled = {
    measures: signals.measures.flatMap(({ values, ...measure }) => {
      const known = values.filter(Number.isFinite);
      return sd(known) > 1e-9 ? [{ ...measure, mean: mean(known), sd: sd(known) }] : [];
    }),
    categories: signals.categories.map(({ labels, ...category }) => {
      const all = [...positionsBy(labels)];
      const single = all.filter(([, positions]) => positions.length === 1);
      const complete = single.length <= 0.1 * labels.length ? all.map(([label]) => label) : undefined;
      const commonest = all
        .filter(([, positions]) => positions.length > 1 && positions.length < labels.length)
        .sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1));
      return { ...category, complete, levels: commonest.slice(0, mostLevels).map(([label]) => label) };
    }),
    embeddings,
    combinations: signals.count >= fewestForCombinations,
  };
  const raw = blocksOf(unscaled, signals);
  const blocks = raw.map(({ family, share, columns }) => {
    const lists = columns.map((column) => Array.from(column));
    const spread = Math.sqrt(sum(lists.map((list) => sd(list) ** 2)));
    return {
      family,
      share,
      size: columns.length,
      means: lists.map(mean),
      spread: spread > 1e-6 ? spread : 1,
    };
  });
  return { design: { ...unscaled, blocks }, rows: rowsOf(raw, blocks, signals.count) };
}

/** One row for each question: a 1, then the blocks. A signal that a question lacks counts as average. */
export const designRows = (design: Design, signals: Signals): Matrix =>
  rowsOf(blocksOf(design, signals), design.blocks, signals.count);

export const widthOf = (blocks: Design['blocks']) => 1 + sum(blocks.map(({ size }) => size));

function rowsOf(blocks: Block[], scales: Design['blocks'], count: number): Matrix {
  const rows = zeros(count, widthOf(scales));
  rows.forEach((row, i) => {
    row[0] = 1;
    let at = 1;
    blocks.forEach(({ columns }, b) => {
      const { means, spread } = scales[b];
      let squares = 0;
      for (let c = 0; c < columns.length; c++) {
        row[at + c] = (columns[c][i] - means[c]) / spread || 0;
        squares += row[at + c] ** 2;
      }
      const excess = Math.sqrt(squares) / longestBlock;
      for (let c = 0; excess > 1 && c < columns.length; c++) row[at + c] /= excess;
      at += columns.length;
    });
  });
  return rows;
}

function blocksOf(design: Omit<Design, 'blocks'>, signals: Signals): Block[] {
  const absent = indices(signals.count).map(() => NaN);
  const valuesOf = new Map(signals.measures.map(({ name, values }) => [name, values]));
  const scores = design.measures.map(({ name, mean, sd }) =>
    (valuesOf.get(name) ?? absent).map((value) => clamp((value - mean) / sd, -widestScore, widestScore) || 0),
  );
  const families = [...positionsBy(design.measures.map(({ family }) => family))];
  // A trend is a family's measures averaged in their expected direction: one weight, which few anchors can fix.
  const trends = families.flatMap(([family, members]): Block[] => {
    const directed = members.filter((m) => design.measures[m].direction !== 0);
    if (directed.length === 0) return [];
    const trend = absent.map(
      (_, i) =>
        directed.reduce((total, m) => total + design.measures[m].direction * scores[m][i], 0) /
        directed.length,
    );
    return [{ family, share: shares.trend, columns: [trend] }];
  });
  const products = (design.combinations ? trends : []).flatMap(({ columns: [a] }, t) =>
    trends.slice(t).map(({ columns: [b] }) => absent.map((_, i) => a[i] * b[i])),
  );
  const blocks: Block[] = [
    ...trends,
    ...families.map(([family, members]) => ({
      family,
      share: shares.measures,
      columns: members.map((m) => scores[m]),
    })),
    ...design.categories.map(({ name, family, levels }) => {
      const labels = signals.categories.find((category) => category.name === name)?.labels ?? [];
      return {
        family,
        share: shares.category,
        columns: levels.map((level) => labels.map((label) => Number(label === level))),
      };
    }),
    ...design.embeddings.map(({ name, family, centre, basis }) => {
      const vectors = signals.embeddings.find((embedding) => embedding.name === name)?.vectors;
      const columns = vectors ? multiplyRows(basis, centred(vectors, centre)) : basis.map(() => absent);
      return { family, share: shares.embedding, columns };
    }),
    { family: 'combination', share: shares.combination, columns: products },
  ];
  return blocks.filter(({ columns }) => columns.length > 0);
}

function centred(vectors: Float32Array[], centre: Float64Array): Matrix {
  const rows = zeros(vectors.length, centre.length);
  rows.forEach((row, i) => {
    row.set(vectors[i]);
    addScaled(row, -1, centre);
  });
  return rows;
}
