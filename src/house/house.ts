import type { ClassFigures } from '../engine/matrix.js';
import { LIMITS } from '../text/limits.js';
import { type Named, nameKey } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import { numeral } from '../text/words.js';
import type { Kind } from './built-in.js';
import type { Settings } from './settings.js';

/** A figure for each rule set that has one, by the rule set's id. */
export type ByRules = Record<string, string>;

export interface HouseCreature {
  name: string;
  kind?: Kind;
  freeWilled?: boolean;
  resistance?: number;
  hd?: ByRules;
  /** The name of a printed row, or cells with spaces between them. */
  row?: ByRules;
}

export interface HouseClass extends Partial<ClassFigures> {
  name: string;
}

/** Only what a house changes. Whatever it leaves out comes from the layer below. */
export interface House {
  settings: Partial<Settings>;
  /** For the free-willed. */
  defaultResistance?: number;
  base?: number[];
  classes: HouseClass[];
  creatures: HouseCreature[];
}

export const EMPTY_HOUSE: House = { settings: {}, classes: [], creatures: [] };

export const CLASS_FIGURES = ['btm', 'qty', 'dur', 'uses', 'add'] as const;

export const CREATURE_FIELDS = ['hd', 'kind', 'free-willed', 'resistance', 'row'] as const;
export type CreatureField = (typeof CREATURE_FIELDS)[number];

/** Refuses a name that is not among the house's own. */
export function without<Item extends Named>(items: readonly Item[], name: string): Item[] {
  const kept = items.filter((item) => nameKey(item.name) !== nameKey(name));
  if (kept.length < items.length) return kept;
  throw new Refusal(`${name} is not this house's to remove: it is built in, or comes from the server's house.`);
}

/** Lays changes over the items of the same names, and adds the rest. */
export function merged<Item extends Named, Change extends Named>(
  items: readonly Item[],
  changes: readonly Change[],
  layOver: (below: Item | undefined, change: Change) => Item,
): Item[] {
  const byKey = new Map(items.map((item) => [nameKey(item.name), item]));
  for (const change of changes) {
    const key = nameKey(change.name);
    byKey.set(key, layOver(byKey.get(key), change));
  }
  return [...byKey.values()];
}

export const withCreatures = (house: House, changes: readonly HouseCreature[]): House => ({
  ...house,
  creatures: merged(house.creatures, changes, (below, change) => ({
    ...below,
    ...change,
    ...(change.hd && { hd: { ...below?.hd, ...change.hd } }),
    ...(change.row && { row: { ...below?.row, ...change.row } }),
  })),
});

export const withClass = (house: House, change: HouseClass): House => ({
  ...house,
  classes: merged(house.classes, [change], (below) => ({ ...below, ...change })),
});

export function checkSize({ creatures, classes }: Record<'creatures' | 'classes', readonly unknown[]>): void {
  if (creatures.length > LIMITS.houseCreatures) {
    throw new Refusal(`A house has at most ${numeral(LIMITS.houseCreatures)} creatures. Remove some first.`);
  }
  if (classes.length > LIMITS.houseClasses) {
    throw new Refusal(`A house has at most ${LIMITS.houseClasses} classes. Remove some first.`);
  }
}

/** Without a creature's resistance, or with no name the default. Undefined if the house does not set it. */
export function withoutResistance(house: House, name: string | undefined): House | undefined {
  if (name === undefined) {
    const { defaultResistance, ...rest } = house;
    return defaultResistance === undefined ? undefined : rest;
  }
  const entry = house.creatures.find((each) => nameKey(each.name) === nameKey(name));
  if (entry?.resistance === undefined) return undefined;
  const { resistance: _, ...rest } = entry;
  const remains = Object.keys(rest).length > 1 ? [rest] : [];
  return { ...house, creatures: house.creatures.flatMap((each) => (each === entry ? remains : [each])) };
}
