import { signed } from '../basics/words.js';
import type { Creature } from '../model/creature.js';
import { CLASS_FIGURES } from '../model/house.js';
import { isHouseValue } from '../rules/bestiary.js';
import type { ClericClass, Rulebook } from '../rules/rulebook.js';
import { matrixClasses } from '../rules/rulebook.js';
import { ratioText } from '../text/values.js';

/** Figures as text, by what they are called. */
type Facts = Record<string, string>;

const BASE_LEVELS_SHOWN = 10;

export const classFacts = ({ figures }: ClericClass): Facts =>
  Object.fromEntries(
    CLASS_FIGURES.map((name) => [
      name,
      name === 'btm' || name === 'add' ? `${figures[name]}` : ratioText(figures[name]),
    ]),
  );

const creatureFacts = ({ nature, freeWilled, resistance, hd, row }: Creature): Facts => ({
  kind: nature,
  'free-willed': freeWilled ? 'yes' : 'no',
  // A change of the default is told once, not for every creature that follows it.
  resistance: isHouseValue(resistance) ? signed(resistance.value) : freeWilled ? 'default' : 'none',
  ...Object.fromEntries(Object.entries(hd).map(([id, text]) => [`${id} HD`, text])),
  ...Object.fromEntries(Object.entries(row).map(([id, text]) => [`${id} row`, text])),
});

function changes(before: Facts, after: Facts): string[] {
  return Object.keys({ ...before, ...after })
    .filter((fact) => before[fact] !== after[fact])
    .map((fact) => `${fact}: ${before[fact] ?? 'none'} → ${after[fact] ?? 'none'}`);
}

function listChanges<Item extends { name: string }>(
  noun: string,
  before: readonly Item[],
  after: readonly Item[],
  factsOf: (item: Item) => Facts,
): string[] {
  const old = new Map(before.map((item) => [item.name, item]));
  const whole = (item: Item): string =>
    Object.entries(factsOf(item))
      .map((fact) => fact.join(' '))
      .join(', ');
  const lines = after.flatMap((item) => {
    const was = old.get(item.name);
    old.delete(item.name);
    if (!was) return [`New ${noun} ${item.name}: ${whole(item)}`];
    const changed = changes(factsOf(was), factsOf(item));
    return changed.length > 0 ? [`${item.name} · ${changed.join('; ')}`] : [];
  });
  return [...lines, ...[...old.values()].map((item) => `Removed ${noun} ${item.name}: was ${whole(item)}`)];
}

/** What a change of house does to the rules in force, as lines of before and after. */
export function differences(before: Rulebook, after: Rulebook): string[] {
  const step = ({ base }: Rulebook, place: number): number => (base[place]?.value ?? 0) - (base[place - 1]?.value ?? 0);
  const lastChange = after.base.findLastIndex((_, place) => step(before, place) !== step(after, place));
  const general = (book: Rulebook): Facts => ({
    ...book.settings,
    'Default resistance of the free-willed': signed(book.defaultResistance.value),
    'Base from level 1': book.base
      .slice(0, Math.max(BASE_LEVELS_SHOWN, lastChange + 1))
      .map(({ value }) => value)
      .join(' '),
  });
  return [
    ...changes(general(before), general(after)),
    ...listChanges('class', matrixClasses(before), matrixClasses(after), classFacts),
    ...listChanges('creature', before.creatures.all, after.creatures.all, creatureFacts),
  ];
}
