// The board as a value: every function gives a new one.

import { groupedBy } from '../basics/grouping.js';
import { checkedCreatures, checkKinds } from '../basics/limits.js';
import type { Batch } from '../model/deed.js';
import type { Effect, Group, Piece } from '../model/encounter.js';
import { isNameless } from '../rules/bestiary.js';
import type { Rulebook } from '../rules/rulebook.js';
import { type Named, nameKey } from '../text/names.js';

/** Some pieces of one group. */
export interface Picked {
  group: Group;
  pieces: Piece[];
}

/** Punctuation counts among the nameless: `1/2 HD` is not `12 HD`. */
export const kindOf = ({ creature }: { creature: Named }): string =>
  isNameless(creature) ? creature.name : nameKey(creature.name);

export const isHidden = (book: Rulebook, group: Pick<Group, 'hidden'> | undefined): boolean =>
  book.settings.numbers === 'hidden' || group?.hidden === true;

export const inOrder = (pieces: readonly Piece[]): Piece[] => pieces.toSorted((a, b) => a.number - b.number);

/** One batch for each kind, so that it does not show how a hidden kind is split by its figures. */
export const batchesOf = (picked: readonly Picked[]): Batch[] =>
  groupedBy(picked, ({ group }) => kindOf(group)).flatMap((same) => {
    const { name, plural } = same[0].group.creature;
    const numbers = inOrder(same.flatMap(({ pieces }) => pieces)).map(({ number }) => number);
    return numbers.length > 0 ? [{ name, plural, count: numbers.length, numbers }] : [];
  });

/** Adds groups, joining each to one with the same figures. A kind keeps its place. */
export function withGroups(board: readonly Group[], added: readonly Group[]): Group[] {
  const groups = groupedBy([...board, ...added], ({ creature, hidden }) => JSON.stringify([creature, hidden]))
    .map((same) => ({ ...same[0], pieces: inOrder(same.flatMap(({ pieces }) => pieces)) }))
    .filter(({ pieces }) => pieces.length > 0);
  const kinds = [...new Set([...board, ...added].map(kindOf))];
  checkedCreatures('a board', groups.flatMap(({ pieces }) => pieces).length);
  checkKinds('a board', new Set(groups.map(kindOf)).size);
  const first = ({ pieces }: Group): number => pieces[0]?.number ?? 0;
  return groups.sort((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b)) || first(a) - first(b));
}

/** The groups that this empties stay, to keep their kinds' places, until `withGroups` drops them. */
export function withoutPieces(board: readonly Group[], picked: readonly Picked[]): Group[] {
  const removed = new Set(picked.flatMap(({ pieces }) => pieces));
  return board.map((group) => ({ ...group, pieces: group.pieces.filter((piece) => !removed.has(piece)) }));
}

/** Sets the effect on each of the given pieces, or lifts it where that is undefined. */
export function withEffects(board: readonly Group[], effects: ReadonlyMap<Piece, Effect | undefined>): Group[] {
  const changed = (piece: Piece): Piece => {
    const effect = effects.get(piece);
    return effects.has(piece) ? { number: piece.number, ...(effect && { effect }) } : piece;
  };
  return board.map((group) => ({ ...group, pieces: group.pieces.map(changed) }));
}

export const freed = (board: readonly Group[], picked: readonly Picked[]): Group[] =>
  withEffects(board, new Map(picked.flatMap(({ pieces }) => pieces).map((piece) => [piece, undefined])));

export const piecesWhere = (board: readonly Group[], test: (piece: Piece) => boolean): Picked[] =>
  board.map((group) => ({ group, pieces: group.pieces.filter(test) })).filter(({ pieces }) => pieces.length > 0);
