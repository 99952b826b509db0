import { rank } from '../basics/words.js';
import type { Action, Status } from '../model/action.js';
import type { Batch, BOARD_CHANGES } from '../model/deed.js';
import { audienceFor, batchesFor, isDeedKeptFrom } from '../secrecy/actions.js';
import type { Audience } from '../secrecy/audience.js';
import type { Session } from '../table/session.js';
import type { AttemptView } from './attempt.js';
import { viewAttempt, viewBatch } from './attempt.js';
import { characterName, clericName, memberName } from './names.js';

export type BoardEventView =
  | { type: 'start'; name: string | undefined; batches: Batch[] }
  | { type: 'end' }
  | { type: 'next'; round: number; batches: Batch[] }
  | { type: (typeof BOARD_CHANGES)[number] | 'resist'; batches: Batch[] };

export type EventView =
  | BoardEventView
  | { type: 'attempt'; attempt: AttemptView }
  | { type: 'secret' }
  | { type: 'damaged' }
  | { type: 'rest'; names: string[]; isShort: boolean }
  | { type: 'level'; name: string; from: string; to: string }
  | { type: 'create' | 'delete' | 'boons'; name: string; rank: string }
  | { type: 'uses'; name: string; left: number }
  | { type: 'undo'; undone: EventView | undefined };

export interface ActionView {
  at: number;
  status: Status;
  actor: string;
  event: EventView;
}

export function viewEvent(session: Session, action: Action, reader: Audience): EventView {
  const { deed } = action;
  const audience = audienceFor(action, reader);
  if (isDeedKeptFrom(audience, deed)) return { type: 'secret' };
  switch (deed.type) {
    case 'attempt':
      return { type: 'attempt', attempt: viewAttempt(session, { ...action, deed }, audience) };
    case 'rest':
      return {
        type: 'rest',
        names: deed.characterIds.map((id) => characterName(session, id)),
        isShort: deed.isShort === true,
      };
    case 'level':
      return { type: 'level', name: clericName(session, deed.to), from: rank(deed.from), to: rank(deed.to) };
    case 'create':
    case 'delete':
    case 'boons':
      return { type: deed.type, name: clericName(session, deed.character), rank: rank(deed.character) };
    case 'uses':
      return { type: 'uses', name: characterName(session, deed.characterId), left: deed.left };
    case 'undo': {
      const undone = session.store.log.byId(deed.actionId);
      return { type: 'undo', undone: undone && viewEvent(session, undone, audience) };
    }
    case 'start':
      return { type: 'start', name: deed.name, batches: batchesFor(deed.batches, audience).map(viewBatch) };
    case 'end':
    case 'damaged':
      return { type: deed.type };
    case 'next':
      return { type: 'next', round: deed.round, batches: batchesFor(deed.batches, audience).map(viewBatch) };
    default:
      return { type: deed.type, batches: batchesFor(deed.batches, audience).map(viewBatch) };
  }
}

export const viewAction = (session: Session, action: Action, audience: Audience): ActionView => ({
  at: action.at,
  status: action.status,
  actor: memberName(session, action.memberId),
  event: viewEvent(session, action, audience),
});
