// What a GM says has become of creatures on the board: attacked, freed or slain.

import { Refusal } from '../basics/refusal.js';
import type { Effect, Group } from '../model/encounter.js';
import { kindKey } from '../rules/kinds.js';
import type { Picked } from './board.js';
import { batchesOf, piecesWhere, withEffects } from './board.js';
import type { BoardChange } from './encounter.js';
import { currentEncounter, recordChange, saveEncounter } from './encounter.js';
import type { Pool } from './pools.js';
import { AFFECTED, AFFECTED_OR_GONE, ATTACKABLE, NOT_GONE } from './pools.js';
import type { Session } from './session.js';
import { pickFromBoard } from './targets.js';

/** Creatures as a command's target names them, or as a menu's choices do. */
export type Chosen = { target: string } | { keys: readonly string[] };

export function pickByKey(board: readonly Group[], key: string, pool: Pool): Picked[] {
  const [kind, number] = key.split(' ');
  const groups = board.filter((group) => kindKey(group) === kind);
  const picked = piecesWhere(groups, (piece) => piece.number === Number(number) && pool.has(piece));
  if (picked.length > 0) return picked;
  throw new Refusal(
    `${groups[0]?.creature.name ?? 'Creature'} #${number} is no longer ${pool.state}. See /encounter show.`,
  );
}

function setFate(
  session: Session,
  type: 'attack' | 'free' | 'slay',
  chosen: Chosen,
  pool: Pool,
  effect?: Effect,
  narrow = (picked: Picked[]): Picked[] => picked,
): BoardChange {
  const { channelId, encounter } = currentEncounter(session);
  const { board } = encounter;
  const picked = narrow(
    'keys' in chosen
      ? chosen.keys.flatMap((key) => pickByKey(board, key, pool))
      : pickFromBoard(session.book, board, chosen.target, pool, session.die),
  );
  const effects = new Map(picked.flatMap(({ pieces }) => pieces).map((piece) => [piece, effect]));
  saveEncounter(session, channelId, { ...encounter, board: withEffects(board, effects) });
  return { action: recordChange(session, { type, batches: batchesOf(picked) }) };
}

function breakable(picked: readonly Picked[]): Picked[] {
  const groups = picked.map(({ group, pieces }) => ({ ...group, pieces }));
  const broken = piecesWhere(groups, ({ effect }) => effect?.breaksOnAttack === true);
  if (broken.length > 0) return broken;
  throw new Refusal(
    'An attack does not break that effect under the rules that it was made with. Use /encounter free or slay.',
  );
}

export const attackCreatures = (session: Session, chosen: Chosen): BoardChange =>
  setFate(session, 'attack', chosen, ATTACKABLE, undefined, breakable);

export const freeCreatures = (session: Session, chosen: Chosen): BoardChange =>
  // The gone come back only by their numbers: by a kind or by all, a GM means those who fled.
  setFate(session, 'free', chosen, 'target' in chosen && /#/.test(chosen.target) ? AFFECTED_OR_GONE : AFFECTED);

export const slayCreatures = (session: Session, chosen: Chosen): BoardChange =>
  setFate(session, 'slay', chosen, NOT_GONE, { outcome: 'slain', gone: true });
