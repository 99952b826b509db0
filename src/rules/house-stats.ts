import { type Creature, mergedStats, withResistancesOf } from '../model/creature.js';
import { creatureNamed } from './kinds.js';
import type { Rulebook } from './rulebook.js';
import { missingStat, trueName } from './stats.js';
import { isOnlyInSupplement } from './supplements.js';

/**
 * A user who does not know a secret creature can make up another of its name, or get a supplement's. Creatures that were
 * stored before 0.4.0 do not say where they came from, and count as made up if they have stats or a type of their own.
 */
const isNamesake = ({ rules }: Rulebook, creature: Creature, listed: Creature): boolean =>
  !creature.isFromBestiary &&
  (creature.nature !== listed.nature ||
    Object.keys(withResistancesOf(undefined, creature).stats).length > 0 ||
    isOnlyInSupplement(rules, creature));

/**
 * A board's creature as it plays now. It keeps the stats that it was added with, but takes the house's current
 * resistance, and any stat that a new game needs. A creature that merely shares a secret creature's name takes nothing
 * from the house.
 */
export function withHouseStats(book: Rulebook, creature: Creature): Creature {
  const listed = creatureNamed(book.bestiary, creature.species ?? trueName(creature));
  if (!listed || (listed.secret && !creature.secret && isNamesake(book, creature, listed))) return creature;
  const resisting = withResistancesOf(listed, creature);
  return missingStat(book, resisting) ? { ...resisting, stats: mergedStats(listed.stats, resisting.stats) } : resisting;
}
