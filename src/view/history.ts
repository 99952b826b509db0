import type { ClericRef } from '../store/encounters.js';
import type { BoardEntry } from '../store/entries.js';
import type { Action, Status } from '../store/log.js';
import type { Session } from '../table/session.js';
import { type AttemptView, viewAttempt } from './attempt.js';
import { type Audience, isKeptFrom } from './audience.js';
import { characterName, clericName, memberName } from './names.js';

export type EventView =
  | BoardEntry
  | { kind: 'attempt'; attempt: AttemptView }
  | { kind: 'secret' }
  | { kind: 'rest'; names: string[] }
  | { kind: 'level'; name: string; from: ClericRef; to: ClericRef }
  | { kind: 'uses'; name: string; left: number }
  | { kind: 'undo'; undone: EventView | undefined };

export interface ActionView {
  at: number;
  status: Status;
  actor: string;
  event: EventView;
}

export function viewEvent(session: Session, action: Action, audience: Audience): EventView {
  const { entry } = action;
  switch (entry.kind) {
    case 'attempt':
      if (isKeptFrom(audience, entry.secret)) return { kind: 'secret' };
      return { kind: 'attempt', attempt: viewAttempt(session, { ...action, entry }, audience) };
    case 'rest':
      return { kind: 'rest', names: entry.characterIds.map((id) => characterName(session, id)) };
    case 'level':
      return { ...entry, name: clericName(session, entry.to) };
    case 'uses':
      return { kind: 'uses', name: characterName(session, entry.characterId), left: entry.left };
    case 'undo': {
      const undone = session.store.log.byId(entry.actionId);
      return { kind: 'undo', undone: undone && viewEvent(session, undone, audience) };
    }
    default:
      return entry;
  }
}

export const viewAction = (session: Session, action: Action, audience: Audience): ActionView => ({
  at: action.at,
  status: action.status,
  actor: memberName(session, action.memberId),
  event: viewEvent(session, action, audience),
});
