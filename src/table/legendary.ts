import { Refusal } from '../basics/refusal.js';
import { counted } from '../basics/words.js';
import type { AttemptDeed, Batch } from '../model/deed.js';
import { pieceKey } from '../rules/kinds.js';
import { clearanceOf, sequelTo } from '../secrecy/actions.js';
import { NEWEST } from '../store/log.js';
import type { BoardChange } from './encounter.js';
import { currentEncounter, recordChange, saveEncounter } from './encounter.js';
import { pickByKey } from './fates.js';
import type { Pool } from './pools.js';
import { AFFECTED_OR_GONE } from './pools.js';
import { requireGm } from './rights.js';
import type { Session } from './session.js';

/** An attempt that lies further back than this is no longer the moment to resist. */
const RECENT_ACTIONS = 50;

/** One creature of an attempt: the place of its line, and its own place in that. */
export type Resister = [line: number, place: number];

function requireStillOpen(session: Session, actionId: number, [line, place]: Resister): AttemptDeed {
  const { store, table, origin } = session;
  const page = { before: NEWEST, limit: RECENT_ACTIONS, clearance: clearanceOf('gm') };
  for (const { id, deed, status } of store.log.inChannel(table.id, origin.channel.id, page)) {
    if (status !== 'stands') continue;
    if (id === actionId && deed.type === 'attempt') return deed;
    if (deed.type === 'start' || deed.type === 'end') break;
    if (deed.type === 'resist' && deed.actionId === actionId && deed.line === line && deed.place === place) {
      throw new Refusal('It has already used Legendary Resistance against that attempt.');
    }
  }
  throw new Refusal('That attempt was undone, or is too long ago. End its effect with /encounter free.');
}

const STRUCK: Pool = { ...AFFECTED_OR_GONE, has: ({ effect }) => effect?.by !== undefined };

/** Frees a creature on the board, and counts that against the `most` times that it may. */
function shrugOff(session: Session, name: string, number: number, most: number): void {
  const { channelId, encounter } = currentEncounter(session);
  const piece = pickByKey(encounter.board, pieceKey(name, number), STRUCK)[0]?.pieces[0];
  const used = piece?.resisted ?? 0;
  if (used >= most) {
    const times = counted(most, 'time');
    throw new Refusal(`${name} #${number} has used Legendary Resistance ${times}, which is all that it has.`);
  }
  const board = encounter.board.map((group) => ({
    ...group,
    pieces: group.pieces.map((each) => (each === piece ? { number, resisted: used + 1 } : each)),
  }));
  saveEncounter(session, channelId, { ...encounter, board });
}

/** Makes a failed save a success. */
export function resist(session: Session, actionId: number, resister: Resister): BoardChange {
  requireGm(session, 'use Legendary Resistance');
  const [line, place] = resister;
  const attempt = requireStillOpen(session, actionId, resister);
  const { name, plural, numbers } = attempt.batches[line] as Batch;
  const number = numbers?.[place];
  if (number !== undefined) shrugOff(session, name, number, attempt.result.lines[line]?.legendary ?? 0);
  const batch = sequelTo(attempt, { name, plural, count: 1, ...(number && { numbers: [number] }) });
  return { action: recordChange(session, { type: 'resist', actionId, line, place, batches: [batch] }) };
}
