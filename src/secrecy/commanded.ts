// What players may know of commanded creatures.

import { nameOf } from '../model/creature.js';
import type { Group, Piece } from '../model/encounter.js';
import { newCreature } from '../rules/bestiary.js';
import { listedAs } from '../rules/house-stats.js';
import { creatureNamed, isNameless } from '../rules/kinds.js';
import type { Rulebook } from '../rules/rulebook.js';
import { modelNames } from '../rules/stats.js';
import { type Audience, isKeptFrom } from './audience.js';
import { isOrTurnsAsSecret } from './open-house.js';
import { areStatsKeptFrom, isHidden } from './stats.js';

/** The total Hit Dice of commanded creatures would give hidden stats away, and so would what is left of the limit. */
export const isTotalKeptFrom = (audience: Audience, book: Rulebook, groups: readonly Group[]): boolean =>
  groups.some((group) => areStatsKeptFrom(audience, book, group.creature, group));

/** Creatures commanded by a secret roll off the board stay unknown to players until a GM puts them on a board. */
export const knownCommanded = (audience: Audience, groups: readonly Group[]): Group[] =>
  groups
    .map((group) => ({
      ...group,
      pieces: group.pieces.filter(({ condition }) => !isKeptFrom(audience, condition?.secret)),
    }))
    .filter(({ pieces }) => pieces.length > 0);

function withoutSecretMark(piece: Piece): Piece {
  if (!piece.condition) return piece;
  const { secret: _, ...condition } = piece.condition;
  return { ...piece, condition };
}

export const withoutSecrecy = (groups: readonly Group[]): Group[] =>
  groups.map((group) => ({ ...group, pieces: group.pieces.map(withoutSecretMark) }));

/** A secret creature that is openly on a board still has names, and stats for other games, that players never saw. */
const isSecretGroup = (book: Rulebook, group: Group): boolean =>
  isHidden(book, group.creature, group) ||
  group.creature.secret === true ||
  modelNames(group.creature).some((model) => isOrTurnsAsSecret(book, model));

/** The commanded creatures about which there is anything that players do not know. */
export const piecesWithSecrets = (book: Rulebook, group: Group): Piece[] =>
  isSecretGroup(book, group) ? group.pieces : group.pieces.filter(({ condition }) => condition?.secret);

export const haveSecrets = (book: Rulebook, groups: readonly Group[]): boolean =>
  groups.some((group) => piecesWithSecrets(book, group).length > 0);

/**
 * The rulebook that creatures leave, whose GMs knew their secrets, and the rulebook that they move to, whose GMs do
 * not.
 */
export interface BookChange {
  from: Rulebook;
  to: Rulebook;
}

/** Whether the house that a group moves to has a secret creature of its name, which the group must not follow. */
export const meetsSecret = (to: Rulebook, { creature }: Group): boolean => listedAs(to, creature)?.secret === true;

/**
 * A creature with a secret becomes whatever its shown name means under the new rules. A creature that players never
 * knew of is dropped.
 */
export function asPlayersKnew({ from, to }: BookChange, groups: readonly Group[]): Group[] {
  return knownCommanded('players', groups).map((group) => {
    if (!isSecretGroup(from, group) || isNameless(group.creature))
      return meetsSecret(to, group) ? { ...group, creature: { ...group.creature, followsHouse: false } } : group;
    const { name } = group.creature;
    const creature = creatureNamed(to.bestiary, name) ?? { ...newCreature(name), ...nameOf(group.creature) };
    // Wounds can tell of hidden stats: a GM may have set them, or a vulnerability doubled them.
    const pieces = group.pieces.map(({ wounds: _, ...piece }) => piece);
    return { creature, hidden: creature.secret === true, pieces };
  });
}
