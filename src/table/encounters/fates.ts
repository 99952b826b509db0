// What a GM says has become of creatures on the board: attacked, freed or slain.

import { Question } from '../../basics/question.js';
import { Refusal, valueOrRefusal } from '../../basics/refusal.js';
import type { Effect, Group } from '../../model/encounter.js';
import { kindKey } from '../../rules/kinds.js';
import { namesSecrets } from '../../secrecy/options.js';
import type { Session } from '../session.js';
import type { Picking } from '../targets/picking.js';
import { pickByEitherName, requireInSight } from '../targets/picking.js';
import type { Pool } from '../targets/pools.js';
import { AFFECTED, AFFECTED_OR_GONE, ATTACKABLE, NOT_GONE } from '../targets/pools.js';
import type { Picked } from './board.js';
import { batchesOf, piecesWhere, withEffects } from './board.js';
import type { BoardChange } from './encounter.js';
import { currentEncounter, recordChange, saveEncounter } from './encounter.js';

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

interface Fate {
  type: 'attack' | 'free' | 'slay';
  pool: Pool;
  /** Without one, they are back in the fight. */
  effect?: Effect;
  /** Those of the picked that it befalls. */
  narrow?: (picked: Picked[]) => Picked[];
}

function pickInSight(session: Session, board: readonly Group[], target: string, pool: Pool): Picking {
  const picking = valueOrRefusal(() => pickByEitherName(session, board, target, pool));
  if (!(picking instanceof Refusal)) return picking;
  if (!(picking instanceof Question)) requireInSight(session, target);
  throw picking;
}

function setFate(session: Session, chosen: Chosen, { type, pool, effect, narrow }: Fate): BoardChange {
  const { channelId, encounter } = currentEncounter(session);
  const { board } = encounter;
  const { picked, byTrueName } =
    'keys' in chosen
      ? { picked: chosen.keys.flatMap((key) => pickByKey(board, key, pool)), byTrueName: false }
      : pickInSight(session, board, chosen.target, pool);
  const fated = narrow?.(picked) ?? picked;
  const effects = new Map(fated.flatMap(({ pieces }) => pieces).map((piece) => [piece, effect]));
  saveEncounter(session, channelId, { ...encounter, board: withEffects(board, effects) });
  return {
    action: recordChange(session, { type, batches: batchesOf(fated) }),
    isPrivate: namesSecrets(
      picked.map(({ group }) => ({ group, lurks: false })),
      byTrueName,
    ),
  };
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
  setFate(session, chosen, { type: 'attack', pool: ATTACKABLE, narrow: breakable });

export const freeCreatures = (session: Session, chosen: Chosen): BoardChange =>
  // The gone come back only by their numbers: by a kind or by all, a GM means those who fled.
  setFate(session, chosen, {
    type: 'free',
    pool: 'target' in chosen && /#/.test(chosen.target) ? AFFECTED_OR_GONE : AFFECTED,
  });

export const slayCreatures = (session: Session, chosen: Chosen): BoardChange =>
  setFate(session, chosen, { type: 'slay', pool: NOT_GONE, effect: { outcome: 'slain', gone: true } });
