import type { AnyNature, Layer, Resistance, StatName } from '../engine/situation.js';
import type { Gender } from '../messages/word-list.js';

/** A stat's text, by the id of the rule set that it was given for. */
export type ByRules = Record<string, string>;

/** The key of a stat that holds in every game that uses it. No rule set can have this id. */
export const ANY_RULES = '*';

/** The stats that a nameless creature can be known by. The first of these that a creature has is its rating. */
const RATINGS = ['hd', 'cr', 'lv', 'save'] as const;

/** The stat that stands in for a creature's name, as in `8 HD`. */
export interface Rating {
  stat: (typeof RATINGS)[number];
  value: string;
}

export const ratingIn = (stats: Partial<Record<StatName, string>>): Rating | undefined =>
  RATINGS.flatMap((stat) => (stats[stat] ? { stat, value: stats[stat] } : []))[0];

/** Readers are shown these through `rules/creature-names.ts`. */
export interface CreatureName {
  /** A built-in creature's id, or a house's own text. */
  name: string;
  plural: string;
  /** Present for a nameless creature. `name` is then only a key for its kind, and is never shown. */
  rating?: Rating;
  /** The name's grammatical gender, if a user gave one. A built-in name has a gender in each language. */
  gender?: Gender;
}

/** The stats that a house or a GM gave. A stat that nobody gave comes from the rule set. */
export type GivenStats = Partial<Record<StatName, ByRules>>;

/** A board holds its own copy of each creature, made when the creature was added. */
export interface Creature extends CreatureName {
  nature: AnyNature;
  freeWilled: boolean;
  stats: GivenStats;
  /** Who gave the resistance in `stats`. Absent if the resistance came from a pasted stat line. */
  resistanceFrom?: 'gm' | Layer;
  /** Who gave the channel resistance in `stats`. */
  channelFrom?: 'gm' | Layer;
  /** The house's default for free-willed creatures, used where none is given or printed. */
  defaultResistance?: Resistance;
  /** Other names for the creature. */
  also?: string[];
  /** Players do not know that this creature exists. */
  secret?: boolean;
  /** The creature's true name, while `name` is a disguise. */
  truly?: CreatureName;
  /** For a creature with a personal name, its name in the bestiary: the Mummy of `Dame Ilse, Mummy`. */
  species?: string;
  /**
   * Whether the creature takes the house's resistance while the house keeps its name secret. It does if a GM brought it
   * into play, or the house listed it openly then. Absent from bestiaries, and from what was stored before 0.4.0.
   */
  followsHouse?: boolean | undefined;
}

/** Stats merge game by game, except that a stat which `over` gives for any rules replaces every value in `below`. */
export function mergedStats(below: GivenStats = {}, over: GivenStats = {}): GivenStats {
  const merged: Record<string, ByRules> = { ...below };
  for (const [stat, given] of Object.entries(over))
    merged[stat] = ANY_RULES in given ? given : { ...merged[stat], ...given };
  return merged;
}

/** The stats that resist a cleric, each with the field that says who gave it. */
const RESISTANCES = [
  ['resistance', 'resistanceFrom'],
  ['channel', 'channelFrom'],
] as const;

export function withStats(creature: Creature, stats: GivenStats = {}, from?: Creature['resistanceFrom']): Creature {
  const changed = { ...creature, stats: mergedStats(creature.stats, stats) };
  if (stats.resistance) delete changed.defaultResistance;
  for (const [stat, source] of RESISTANCES) {
    if (stats[stat] && from) changed[source] = from;
    else if (stats[stat]) delete changed[source];
  }
  return changed;
}

/** The creature with the resistances of its bestiary entry, `listed`. A resistance that a GM gave is kept. */
export function withResistancesOf(listed: Creature | undefined, creature: Creature): Creature {
  const { defaultResistance: _, ...own } = creature;
  let changed: Creature = { ...own, stats: { ...own.stats } };
  for (const [stat, source] of RESISTANCES) {
    if (own.stats[stat] && (own[source] ?? 'gm') === 'gm') continue;
    delete changed.stats[stat];
    delete changed[source];
    if (listed?.stats[stat]) changed = withStats(changed, { [stat]: listed.stats[stat] }, listed[source]);
  }
  const defaultResistance = changed.stats.resistance ? undefined : listed?.defaultResistance;
  return defaultResistance ? { ...changed, defaultResistance } : changed;
}

export function withoutResistance(creature: Creature): Creature {
  const { resistanceFrom: _from, defaultResistance: _default, stats, ...rest } = creature;
  const { resistance: _, ...others } = stats;
  return { ...rest, stats: others };
}

/** A creature's name alone, for a record or a view that must not hold its stats. */
export function nameOf({ name, plural, rating, gender }: CreatureName): CreatureName {
  const own: CreatureName = rating ? { name, plural, rating } : { name, plural };
  if (gender) own.gender = gender;
  return own;
}

/** The creature under its true name. It keeps `truly`. */
export function withTrueName(creature: Creature): Creature {
  const { gender: _, ...genderless } = creature;
  return creature.truly ? { ...genderless, ...creature.truly } : creature;
}
