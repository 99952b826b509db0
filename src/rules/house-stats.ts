import { type Creature, mergedStats, withResistancesOf } from '../model/creature.js';
import { creatureNamed } from './kinds.js';
import type { Rulebook } from './rulebook.js';
import { missingStat, trueName } from './stats.js';

/** The bestiary's entry for a creature of a board, or for a follower. */
export const listedAs = ({ bestiary }: Rulebook, creature: Creature): Creature | undefined =>
  creatureNamed(bestiary, creature.species ?? trueName(creature));

/**
 * Whether the creature only shares its name with a secret creature, as one that a player made up may. Where the creature
 * does not say, it is taken for a namesake if it has stats or a type of its own.
 */
export function isNamesake(creature: Creature, listed: Creature): boolean {
  if (!listed.secret || creature.secret) return false;
  const { nature, stats, followsHouse } = withResistancesOf(undefined, creature);
  return !(followsHouse ?? (nature === listed.nature && Object.keys(stats).length === 0));
}

/**
 * A board's creature as it plays now. It keeps the stats that it was added with, but takes the house's current
 * resistance, and any stat that a new game needs. A secret creature's namesake takes nothing from the house.
 */
export function withHouseStats(book: Rulebook, creature: Creature): Creature {
  const listed = listedAs(book, creature);
  if (!listed || isNamesake(creature, listed)) return creature;
  const resisting = withResistancesOf(listed, creature);
  return missingStat(book, resisting) ? { ...resisting, stats: mergedStats(listed.stats, resisting.stats) } : resisting;
}
