import { type Creature, mergedStats, withResistancesOf } from '../model/creature.js';
import { creatureNamed } from './kinds.js';
import type { Rulebook } from './rulebook.js';
import { missingStat, trueName } from './stats.js';
import { isOnlyInSupplement } from './supplements.js';

/** The bestiary's entry for a creature of a board, or for a follower. */
export const listedAs = ({ bestiary }: Rulebook, creature: Creature): Creature | undefined =>
  creatureNamed(bestiary, creature.species ?? trueName(creature));

/**
 * Whether the creature only shares its name with a secret creature. A player gets such a namesake by giving stats or a
 * type to a name that they do not know, or by naming a supplement's creature.
 */
export function isNamesake({ rules }: Rulebook, creature: Creature, listed: Creature): boolean {
  if (!listed.secret || creature.secret || creature.followsHouse) return false;
  const { nature, stats } = withResistancesOf(undefined, creature);
  return (
    nature !== listed.nature || Object.keys(stats).length > 0 || isOnlyInSupplement(rules, { name: listed.name, stats })
  );
}

/**
 * A board's creature as it plays now. It keeps the stats that it was added with, but takes the house's current
 * resistance, and any stat that a new game needs. A secret creature's namesake takes nothing from the house.
 */
export function withHouseStats(book: Rulebook, creature: Creature): Creature {
  const listed = listedAs(book, creature);
  if (!listed || isNamesake(book, creature, listed)) return creature;
  const resisting = withResistancesOf(listed, creature);
  return missingStat(book, resisting) ? { ...resisting, stats: mergedStats(listed.stats, resisting.stats) } : resisting;
}
