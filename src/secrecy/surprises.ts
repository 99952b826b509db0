// Lurking, disguises and hidden stats, which a GM reveals one at a time.

import { type Creature, withTrueName } from '../model/creature.js';
import type { Group } from '../model/encounter.js';
import { kindOf } from '../rules/kinds.js';
import type { Rulebook } from '../rules/rulebook.js';
import { type Audience, seesSecrets } from './audience.js';

/**
 * What `reveal` lifts from a group. `figures` means hidden stats, and cannot be renamed since posted menus hold these
 * ids.
 */
export type Surprise = 'lurking' | 'disguise' | 'figures';

/** Lurking is lifted first, then a disguise, and hidden stats last. */
export function nextSurprise({ creature, hidden }: Group, lurks: boolean): Surprise | undefined {
  if (lurks) return 'lurking';
  if (creature.truly) return 'disguise';
  return hidden ? 'figures' : undefined;
}

/** Copies of the disguised groups under their true names. They share their pieces with the originals. */
export const underTrueNames = (groups: readonly Group[]): Group[] =>
  groups.flatMap((group) => (group.creature.truly ? { ...group, creature: withTrueName(group.creature) } : []));

export const lurkersFor = (audience: Audience, lurkers: () => readonly Group[]): readonly Group[] =>
  seesSecrets(audience) ? lurkers() : [];

/** Whether new creatures must be hidden too, because a hidden group is of their kind and players cannot look it up. */
export const followsHidden = (book: Rulebook, present: readonly Group[], creature: Creature): boolean =>
  (creature.secret === true || !book.creatures.exact(creature.name)) &&
  present.some((other) => other.hidden && kindOf(other) === kindOf({ creature }));
