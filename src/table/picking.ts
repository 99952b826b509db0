// A GM's target may use the true name of a creature in disguise.

import { Question } from '../basics/question.js';
import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import type { Group } from '../model/encounter.js';
import { unmasked } from '../secrecy/surprises.js';
import type { Picked } from './board.js';
import { piecesWhere } from './board.js';
import type { Pool } from './pools.js';
import type { Session } from './session.js';
import { pickFromBoard } from './targets.js';

export interface Picking {
  picked: Picked[];
  byTrueName: boolean;
}

/** By the names that they go by, or else by their true ones. */
export function pickByEitherName(session: Session, groups: readonly Group[], target: string, pool: Pool): Picking {
  const pick = (among: readonly Group[]): Picked[] => pickFromBoard(session.book, among, target, pool, session.die);
  const shown = valueOrRefusal(() => pick(groups));
  if (!(shown instanceof Refusal)) return { picked: shown, byTrueName: false };
  if (shown instanceof Question) throw shown;
  const truly = valueOrRefusal(() => pick(unmasked(groups)));
  if (truly instanceof Refusal) throw truly instanceof Question ? truly : shown;
  const pieces = new Set(truly.flatMap((each) => each.pieces));
  return { picked: piecesWhere(groups, (piece) => pieces.has(piece)), byTrueName: true };
}
