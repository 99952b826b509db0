// The board as an immutable value: functions return a new board rather than change the old one.

import { groupedBy } from '../../basics/grouping.js';
import { checkedCreatures, checkKinds } from '../../basics/limits.js';
import { sum } from '../../basics/numbers.js';
import type { Text } from '../../messages/message.js';
import { type Creature, nameOf, withStats } from '../../model/creature.js';
import type { Condition, Group, Piece } from '../../model/encounter.js';
import type { Headcount } from '../../model/event.js';
import { DEFAULT_RULES } from '../../rules/built-in.js';
import { nameOrPlural } from '../../rules/creature-names.js';
import { kindOf } from '../../rules/kinds.js';
import { keptFor } from '../../rules/stats.js';
import { creatureFormat } from '../../store/formats/creatures.js';
import { toJson } from '../../store/formats/format.js';

/** Some pieces of one group. */
export interface PieceSelection {
  group: Group;
  pieces: Piece[];
}

export const inOrder = (pieces: readonly Piece[]): Piece[] => pieces.toSorted((a, b) => a.number - b.number);

/** One headcount for each kind, so that it does not show how a hidden kind is split by its stats. */
export const headcountsOf = (picked: readonly PieceSelection[]): Headcount[] =>
  groupedBy(picked, ({ group }) => kindOf(group)).flatMap((same) => {
    const numbers = inOrder(same.flatMap(({ pieces }) => pieces)).map(({ number }) => number);
    return numbers.length > 0 ? [{ ...nameOf(same[0].group.creature), count: numbers.length, numbers }] : [];
  });

export const pieceCount = (groups: readonly Group[]): number => sum(groups.map(({ pieces }) => pieces.length));

/** A key that is equal for groups whose creatures are alike, whoever brought them into play. */
export const statsKey = ({ creature, hidden }: Group): string =>
  toJson(creatureFormat, { ...creature, followsHouse: undefined }) + hidden;

/** Merges groups with the same stats, and drops empty groups. Kinds stay in the same order. */
export function mergedGroups(all: readonly Group[]): Group[] {
  const kinds = [...new Set(all.map(kindOf))];
  const first = ({ pieces }: Group): number => pieces[0]?.number ?? 0;
  return groupedBy(all, statsKey)
    .map((same) => ({
      ...(same.find(({ creature }) => creature.followsHouse) ?? same[0]),
      pieces: inOrder(same.flatMap(({ pieces }) => pieces)),
    }))
    .filter(({ pieces }) => pieces.length > 0)
    .sort((a, b) => kinds.indexOf(kindOf(a)) - kinds.indexOf(kindOf(b)) || first(a) - first(b));
}

/** Adds groups, within a board's limits. */
export function withGroups(board: readonly Group[], added: readonly Group[]): Group[] {
  const groups = mergedGroups([...board, ...added]);
  checkedCreatures('a board', pieceCount(groups));
  checkKinds('a board', new Set(groups.map(kindOf)).size);
  return groups;
}

/** Emptied groups are kept, so that kinds stay in order, until `withGroups` drops them. */
export function withoutPieces(board: readonly Group[], picked: readonly PieceSelection[]): Group[] {
  const removed = new Set(picked.flatMap(({ pieces }) => pieces));
  return board.map((group) => ({ ...group, pieces: group.pieces.filter((piece) => !removed.has(piece)) }));
}

export const withPieces = (board: readonly Group[], changed: ReadonlyMap<Piece, Piece>): Group[] =>
  board.map((group) => ({ ...group, pieces: group.pieces.map((piece) => changed.get(piece) ?? piece) }));

/** Given no condition, lifts the current one. A command that the lifted condition had suspended then resumes. */
export function withCondition(
  { condition: old, ...piece }: Piece,
  condition: Condition | undefined = old?.resumes,
): Piece {
  return condition ? { ...piece, condition } : piece;
}

export const withConditions = (
  board: readonly Group[],
  conditions: ReadonlyMap<Piece, Condition | undefined>,
): Group[] =>
  withPieces(board, new Map([...conditions].map(([piece, condition]) => [piece, withCondition(piece, condition)])));

export const withoutExpiredBolstering = (board: readonly Group[], round: number): Group[] =>
  board.map((group) => ({
    ...group,
    pieces: group.pieces.map(({ bolstered, ...piece }) =>
      bolstered && bolstered.until > round ? { ...piece, bolstered } : piece,
    ),
  }));

export const freePieces = (board: readonly Group[], picked: readonly PieceSelection[]): Group[] =>
  withConditions(board, new Map(picked.flatMap(({ pieces }) => pieces).map((piece) => [piece, undefined])));

export const piecesWhere = (board: readonly Group[], test: (piece: Piece) => boolean): PieceSelection[] =>
  board.map((group) => ({ group, pieces: group.pieces.filter(test) })).filter(({ pieces }) => pieces.length > 0);

/**
 * The pieces whose conditions have run out by this round. A lurker's condition ends only this way, as it rolls no
 * saves.
 */
export const expiredBy = (board: readonly Group[], round: number): PieceSelection[] =>
  piecesWhere(board, ({ condition }) => condition?.until !== undefined && condition.until <= round);

/** Renumbers groups so that each kind's numbers continue from its highest number on the board. */
export function numberedAfter(board: readonly Group[], groups: readonly Group[]): Group[] {
  const last = new Map<string, number>();
  for (const group of board)
    last.set(kindOf(group), Math.max(last.get(kindOf(group)) ?? 0, group.pieces.at(-1)?.number ?? 0));
  return groups.map((group) => {
    const first = (last.get(kindOf(group)) ?? 0) + 1;
    last.set(kindOf(group), first + group.pieces.length - 1);
    return { ...group, pieces: group.pieces.map((piece, index) => ({ ...piece, number: first + index })) };
  });
}

export const wholeGroups = (groups: readonly Group[]): PieceSelection[] =>
  groups.map((group) => ({ group, pieces: group.pieces }));

export const groupsOf = (picked: readonly PieceSelection[]): Group[] =>
  picked.map(({ group, pieces }) => ({ ...group, pieces }));

/** The groups with only the pieces that pass the test. Groups that are left empty are dropped. */
export const groupsWhere = (board: readonly Group[], test: (piece: Piece) => boolean): Group[] =>
  groupsOf(piecesWhere(board, test));

export const withResistance = (creature: Creature, value: number | undefined, rules = DEFAULT_RULES): Creature =>
  value === undefined ? creature : withStats(creature, keptFor(rules, 'resistance', `${value}`), 'gm');

/** Each kind's name, or its plural where several are picked. */
export const namesIn = (picked: readonly PieceSelection[]): Text[] =>
  headcountsOf(picked).map((each) => nameOrPlural(each, each.count));
