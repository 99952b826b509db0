import { Refusal } from '../basics/refusal.js';
import type { Action, Change } from '../model/action.js';
import { reopen } from './gathering.js';
import { requireGm, requireSelfService } from './rights.js';
import type { Session } from './session.js';

/** Why a change can no longer be taken back, if it cannot. */
function obstacle(session: Session, action: Action, change: Change): string | undefined {
  const { store, table } = session;
  if (change.record === 'encounter') {
    const now = store.encounters.at(table.id, change.channelId);
    if (now?.version !== action.interactionId) return 'the encounter has changed since, in another channel or thread';
    const wasStarted = now.id === action.interactionId;
    return wasStarted && store.encounters.hasTries(now.id)
      ? 'a cleric has since made an attempt in the new encounter'
      : undefined;
  }
  const character = store.characters.byId(table.id, change.characterId);
  if (!character) return 'one of its characters has since been deleted';
  const now = change.record === 'uses' ? character : store.encounters.tryOf(character.id, change.encounterId);
  if (now?.version !== action.interactionId) return `the uses of ${character.name} have changed since`;
  return change.record === 'uses' && action.at < session.dayStart ? 'a new day has begun since' : undefined;
}

function restore({ store, table }: Session, change: Change): void {
  if (change.record === 'uses') store.characters.setUses(change.characterId, change.before);
  else if (change.record === 'try') store.encounters.saveTry(change.characterId, change.encounterId, change.before);
  else store.encounters.save(table.id, change.channelId, change.before);
}

/** Puts back every record that the action wrote, or refuses. Gives the ids of the characters concerned. */
function takeBack(session: Session, action: Action, status: 'undone' | 'unseen'): number[] {
  const changes = session.store.log.changesOf(action.id);
  if (!changes) throw new Refusal('That cannot be undone.');
  for (const change of changes) {
    const cause = obstacle(session, action, change);
    if (cause)
      throw new Refusal(`The latest action here cannot be undone: ${cause}. A GM can set things right by hand.`);
  }
  for (const change of changes) restore(session, change);
  const characterIds = changes.flatMap((change) => (change.record === 'encounter' ? [] : change.characterId));
  session.store.log.markTakenBack(action.id, status, characterIds);
  return characterIds;
}

export function undoLatest(session: Session): Action {
  requireSelfService(session, 'undo');
  const action = session.store.log.latestUndoable(session.table.id, session.origin.channel.id);
  if (!action) throw new Refusal('There is no turn, rest or board change to undo in this channel.');
  if (action.memberId !== session.memberId) requireGm(session, "undo the latest action here, which is somebody else's");
  const isSecret = action.deed.type === 'attempt' && action.deed.secret;
  if (isSecret || ['add', 'edit', 'remove', 'attack', 'end'].includes(action.deed.type))
    requireGm(session, 'undo that');
  const characterIds = takeBack(session, action, 'undone');
  session.record({ type: 'undo', actionId: action.id }, characterIds, 'final');
  return action;
}

/** Takes back an action whose reply Discord refused, or refuses as `/undo` would. */
export function retract(session: Session, action: Action): void {
  takeBack(session, action, 'unseen');
  if (action.deed.type === 'attempt' && action.deed.gatheringId) reopen(session, action.deed.gatheringId);
}
