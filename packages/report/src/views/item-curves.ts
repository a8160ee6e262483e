import type { CalibrateResult, Responses } from '@itemcast/contract';
import type { ItemRow } from './items.ts';

export interface Calibration {
  result: CalibrateResult;
  /** Without them there are no item curves. */
  responses?: Responses;
}

export interface ItemCurve {
  item: ItemRow;
  /** The people who took it, in groups of like ability: their mean ability and the share who were right. */
  observed: { ability: number; right: number; people: number }[];
}

const mostGroups = 6;
const fewestPeople = 10;

export function itemCurves({ result, responses }: Required<Calibration>, items: ItemRow[]): ItemCurve[] {
  const abilityById = new Map(result.persons.map(({ id, ability }) => [id, ability]));
  const abilities = responses.persons.map((id) => abilityById.get(id));
  const answersById = new Map(items.map(({ id }) => [id, [] as { ability: number; right: number }[]]));
  const answers = responses.items.map((id) => answersById.get(id));
  responses.correct.forEach((right, k) => {
    const ability = abilities[responses.person[k]];
    if (ability !== undefined) answers[responses.item[k]]?.push({ ability, right });
  });
  return items.map((item) => ({ item, observed: groupByAbility(answersById.get(item.id) ?? []) }));
}

/** People of equal ability stay together, so that the order of a file cannot tilt a group. */
function groupByAbility(answers: { ability: number; right: number }[]): ItemCurve['observed'] {
  const size = Math.max(answers.length / mostGroups, fewestPeople);
  const groups: ItemCurve['observed'] = [];
  answers.sort((a, b) => a.ability - b.ability);
  for (const [index, { ability, right }] of answers.entries()) {
    const last = groups.at(-1);
    if (
      !last ||
      (last.people >= size && ability > answers[index - 1].ability && answers.length - index >= size / 2)
    ) {
      groups.push({ ability, right, people: 1 });
    } else {
      last.people++;
      last.ability += (ability - last.ability) / last.people;
      last.right += (right - last.right) / last.people;
    }
  }
  return groups;
}
