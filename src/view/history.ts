import type { Action, Status } from '../model/action.js';
import type { BoardDeed } from '../model/deed.js';
import type { ClericRef } from '../model/encounter.js';
import type { Session } from '../table/session.js';
import { type AttemptView, viewAttempt } from './attempt.js';
import { type Audience, isKeptFrom } from './audience.js';
import { characterName, clericName, memberName } from './names.js';

export type EventView =
  | BoardDeed
  | { type: 'attempt'; attempt: AttemptView }
  | { type: 'secret' }
  | { type: 'rest'; names: string[] }
  | { type: 'level'; name: string; from: ClericRef; to: ClericRef }
  | { type: 'uses'; name: string; left: number }
  | { type: 'undo'; undone: EventView | undefined };

export interface ActionView {
  at: number;
  status: Status;
  actor: string;
  event: EventView;
}

export function viewEvent(session: Session, action: Action, audience: Audience): EventView {
  const { deed } = action;
  switch (deed.type) {
    case 'attempt':
      if (isKeptFrom(audience, deed.secret)) return { type: 'secret' };
      return { type: 'attempt', attempt: viewAttempt(session, { ...action, deed }, audience) };
    case 'rest':
      return { type: 'rest', names: deed.characterIds.map((id) => characterName(session, id)) };
    case 'level':
      return { ...deed, name: clericName(session, deed.to) };
    case 'uses':
      return { type: 'uses', name: characterName(session, deed.characterId), left: deed.left };
    case 'undo': {
      const undone = session.store.log.byId(deed.actionId);
      return { type: 'undo', undone: undone && viewEvent(session, undone, audience) };
    }
    default:
      return deed;
  }
}

export const viewAction = (session: Session, action: Action, audience: Audience): ActionView => ({
  at: action.at,
  status: action.status,
  actor: memberName(session, action.memberId),
  event: viewEvent(session, action, audience),
});
