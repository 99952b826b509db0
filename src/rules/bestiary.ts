import type { Layer, Resistance } from '../engine/situation.js';
import { ENGLISH } from '../messages/language.js';
import { type Creature, type Rating, withStats } from '../model/creature.js';
import type { House, HouseCreature } from '../model/house.js';
import { nameKey } from '../parsing/name-key.js';
import { merged } from '../parsing/names.js';
import { isPluralOf, pluralOf, pluralsIn } from '../parsing/plurals.js';
import { COMMON_CREATURES } from './built-in.js';
import { usualName } from './kinds.js';
import type { PrintedCreature, RuleSet } from './rule-set.js';

/** The houses in force, lowest first. */
export type Layers = readonly (readonly [Layer, House])[];

/** Whether a house set the resistance for this very creature, rather than as a default for free-willed creatures. */
export const isHouseValue = ({ source }: Resistance): boolean => source === 'server' || source === 'table';

/** Every English spelling of a creature other than its own name. English is the language of ids and of files. */
export function creatureSpellings({
  name,
  plural = pluralOf(name),
  also = [],
}: Pick<HouseCreature, 'name' | 'plural' | 'also'>): string[] {
  const { words } = ENGLISH;
  const others = [...also, ...(words.creatures.get(name)?.all ?? [])];
  const bare = [plural, ...others, ...[name, ...others].flatMap(pluralsIn(words).pluralSpellings)];
  const the = `${words.common.the.first} `;
  const toggleThe = (each: string): string =>
    each.toLowerCase().startsWith(the) ? each.slice(the.length) : the + each;
  return [...new Set(bare), ...[name, plural].map(toggleThe)];
}

export const newCreature = (name: string): Creature => ({
  name,
  plural: pluralOf(name),
  nature: 'undead',
  freeWilled: false,
  stats: {},
});

/** Posted buttons hold a hash of the name that is built here, so never change its form. */
export function namelessCreature(rating: Rating): Creature {
  const { stat, value } = rating;
  return {
    ...newCreature(
      `${{ hd: `${value} HD`, cr: `CR ${value}`, lv: `LV ${value}`, save: `save ${value}` }[stat]} creature`,
    ),
    rating,
  };
}

type CreatureTraits = Omit<PrintedCreature, 'stats'>;

function withPrintedTraits(common: Creature | undefined, { name, nature, freeWilled, also }: CreatureTraits): Creature {
  const below = common ?? newCreature(name);
  return {
    ...below,
    nature: nature ?? below.nature,
    freeWilled: freeWilled ?? below.freeWilled,
    ...(also && { also: [...(below.also ?? []), ...also] }),
  };
}

const COMMON = merged([], COMMON_CREATURES, withPrintedTraits);
const COMMON_NAMES = new Set(COMMON.map(({ name }) => name.toLowerCase()));

/** The creatures that only this game knows. */
export const ownCreaturesOf = (rules: RuleSet): PrintedCreature[] =>
  [...rules.creatures].flatMap(([key, creature]) => (COMMON_NAMES.has(usualName(key).toLowerCase()) ? [] : creature));

/** What a game adds to the common creatures, stats aside. Games that make the same additions share a bestiary. */
export const additionsOf = (rules: RuleSet): CreatureTraits[] =>
  [...rules.creatures].flatMap(([key, { name, nature, freeWilled, also, book }]) =>
    COMMON_NAMES.has(key) && (nature ?? freeWilled ?? also) === undefined
      ? []
      : { name, nature, freeWilled, also, book },
  );

export function defaultResistanceOf(layers: Layers): Resistance | undefined {
  const [layer, house] = layers.findLast(([, { defaultResistance }]) => defaultResistance !== undefined) ?? [];
  return layer && house?.defaultResistance !== undefined
    ? { value: house.defaultResistance, source: `${layer} default` }
    : undefined;
}

function withHouseChanges(below: Creature, { name: _, stats, also, ...change }: HouseCreature, layer: Layer): Creature {
  return {
    ...withStats(below, stats, layer),
    ...change,
    ...(also && { also: [...new Set([...(below.also ?? []), ...also])] }),
  };
}

/** A house's Incubus is its own creature, in the plural too, and no longer another name for the Succubus. */
function withOwnNames(creatures: readonly Creature[]): Creature[] {
  const taken = new Set(creatures.map(({ name }) => name.toLowerCase()));
  const isFree = (name: string): boolean => !taken.has(name.toLowerCase());
  return creatures.map((each) =>
    each.also?.every(isFree) === false ? { ...each, also: each.also.filter(isFree) } : each,
  );
}

/** The creature with one of its other names as its main name. */
const underOtherName = (creature: Creature, name: string): Creature => ({
  ...creature,
  name,
  plural: creature.plural === pluralOf(creature.name) ? pluralOf(name) : creature.plural,
  also: (creature.also ?? []).map((each) => (each === name ? creature.name : each)),
});

/** Adds those of a supplement's creatures whose names no other creature has. */
function withSupplement(creatures: readonly Creature[], supplement: readonly CreatureTraits[]): readonly Creature[] {
  if (supplement.length === 0) return creatures;
  const taken = new Set(creatures.flatMap(({ name, plural, also = [] }) => [name, plural, ...also].map(nameKey)));
  const free = supplement.filter(({ name }) => !taken.has(nameKey(name)));
  return [...creatures, ...free.map((printed) => withPrintedTraits(undefined, printed))];
}

/**
 * The common creatures and a game's own, with the houses laid over them. Where a secret creature is left out, a
 * supplement's creature of that name takes its place, so that no gap betrays the secret.
 */
export function creaturesOf(
  layers: Layers,
  additions: readonly CreatureTraits[],
  leavesOutSecrets: boolean,
): Creature[] {
  const hasHouseStats = (name: string): boolean =>
    layers.some(([, house]) => house.creatures.some((each) => each.name === name && each.stats));
  const isCommon = ({ name }: CreatureTraits): boolean => COMMON_NAMES.has(usualName(name).toLowerCase());
  const own = additions.filter((each) => !each.book || (isCommon(each) && !hasHouseStats(each.name)));
  const usual = own.map((printed) => ({ ...printed, name: usualName(printed.name) }));
  let creatures = merged(COMMON, usual, withPrintedTraits);
  for (const [layer, house] of layers) {
    creatures = merged(creatures, house.creatures, (below, change) =>
      withHouseChanges(below ?? newCreature(change.name), change, layer),
    );
  }
  for (const { name } of own.filter(({ name }) => name !== usualName(name))) {
    creatures = creatures.map((creature) =>
      creature.name === usualName(name) ? underOtherName(creature, name) : creature,
    );
  }
  const defaultResistance = defaultResistanceOf(layers);
  const shown = leavesOutSecrets ? creatures.filter(({ secret }) => !secret) : creatures;
  const supplement = additions.filter((each) => each.book && !isCommon(each));
  return withOwnNames(withSupplement(shown, supplement)).map((creature) =>
    defaultResistance && creature.freeWilled && !creature.stats.resistance
      ? { ...creature, defaultResistance }
      : creature,
  );
}

/** Whether `typed`, which was understood as this creature, was a plural of it. */
export function isPluralFor(typed: string, { name, plural, also = [] }: Creature): boolean {
  if ([name, ...also].some((each) => nameKey(each) === nameKey(typed))) return false;
  return nameKey(plural) === nameKey(typed) || isPluralOf(typed, name);
}
