// What creatures' conditions and bolstering mean for an attempt against them.

import type { EffectOption } from '../../engine/effects.js';
import type { FoeState } from '../../engine/situation.js';
import { type ClericRef, clericKey } from '../../model/character.js';
import type { Group, Piece } from '../../model/encounter.js';
import { commandOn } from '../../rules/commanding.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { AFFECTED, IN_THE_FIGHT, type PieceFilter, TRIABLE } from '../targets/piece-filters.js';
import type { TargetLine } from '../targets/targets.js';

/**
 * Whether a creature is unaffected, or obeys somebody other than `cleric`. These are the creatures that `all` means.
 */
function opposes(book: Rulebook, piece: Piece, cleric?: ClericRef): boolean {
  const { condition } = piece;
  if (!condition) return true;
  const master = commandOn(book, piece) === condition ? condition.by : undefined;
  return master !== undefined && clericKey(master) !== (cleric && clericKey(cleric));
}

export const isAnyOpposing = (book: Rulebook, board: readonly Group[], cleric?: ClericRef): boolean =>
  board.some(({ pieces }) => pieces.some((piece) => opposes(book, piece, cleric)));

export function filterFor(book: Rulebook, { aimsAt }: Partial<EffectOption> = {}, cleric?: ClericRef): PieceFilter {
  if (!aimsAt) return { inAll: (piece) => opposes(book, piece, cleric), ...TRIABLE };
  if (aimsAt === 'any') return IN_THE_FIGHT;
  return { has: ({ condition }) => condition?.outcome === aimsAt.outcome, state: AFFECTED.state };
}

function stateOf(book: Rulebook, cleric: ClericRef, { aimsAt }: EffectOption, piece: Piece): FoeState {
  if (aimsAt) return aimsAt === 'any' ? {} : { turnedAt: piece.condition?.check };
  const master = commandOn(book, piece)?.by;
  return {
    bolstered: piece.bolstered?.hitDice,
    obeys: master !== undefined && clericKey(master) === clericKey(cleric),
  };
}

/**
 * Splits each line into runs of creatures in the same state. Their order is kept, so that the nearest still come first.
 */
export function splitByState(
  book: Rulebook,
  cleric: ClericRef,
  effect: EffectOption,
  targetLines: readonly TargetLine[],
): TargetLine[] {
  return targetLines.flatMap(({ countRolls, ...line }) => {
    const { selection } = line;
    const runs: { state: FoeState; key: string; pieces: Piece[] }[] = [];
    for (const piece of selection?.pieces ?? []) {
      const state = stateOf(book, cleric, effect, piece);
      const [key, last] = [JSON.stringify(state), runs.at(-1)];
      if (last?.key === key) last.pieces.push(piece);
      else runs.push({ state, key, pieces: [piece] });
    }
    const lines: TargetLine[] = selection
      ? runs.map(({ state, pieces }) => ({ ...line, state, count: pieces.length, selection: { ...selection, pieces } }))
      : [line];
    return lines.map((each, index) => (countRolls && index === 0 ? { ...each, countRolls } : each));
  });
}
