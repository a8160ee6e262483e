import { expect, test } from 'vitest';
import { answeringBatches, groupsOf, layOut } from './sequences.ts';

const tree = (ids, parents = ids.map((_, k) => k - 1)) => ({ ids, parents, wanted: [ids.length - 1] });

test('trees share the start of their trunks, but never a branch, whose place differs from tree to tree', () => {
  const trees = [tree([1, 2, 3, 9], [-1, 0, 1, 1]), tree([1, 2, 4, 4, 9], [-1, 0, 1, 2, 1])];
  expect(layOut(trees, 8, 10)).toMatchObject({
    ids: [1, 2, 3, 9, 4, 4, 9],
    positions: [10, 11, 12, 12, 12, 13, 12],
    slotOf: [0, 1, 2, 3, 10, 11, 12],
    wanted: [3, 6],
    tokensOf: [
      [0, 1, 2, 3],
      [0, 1, 4, 5, 6],
    ],
  });
});

test('tokens that see later ones, or an encoder, are not shared', () => {
  for (const sequence of [
    { ids: [1, 2], wanted: [] },
    { ...tree([1, 2]), source: [5] },
  ])
    expect(layOut([sequence, sequence], 8, 0).ids).toEqual([1, 2, 1, 2]);
});

test("a passage's trees are grouped, up to the budget", () => {
  const trees = [1, 2, 1, 1, 1].map((passage, k) => tree([...Array(39).fill(passage), k]));
  expect(groupsOf(trees, 120).map((group) => group.map(({ ids }) => ids.at(-1)))).toEqual([
    [0, 2, 3],
    [1],
    [4],
  ]);
});

test('short trees join a long one, unless so many would be padded that a batch of their own costs less', () => {
  const trees = (short) => [
    tree(Array(100).fill(0)),
    ...Array.from({ length: short }, (_, k) => tree([k + 1])),
  ];
  const sizes = (short) => answeringBatches(trees(short), 500).map(({ length }) => length);
  expect([sizes(2), sizes(3)]).toEqual([[3], [3, 1]]);
});
