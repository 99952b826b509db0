import { Refusal } from '../basics/refusal.js';
import type { Character } from '../model/character.js';
import { requireGm, requireSelfService } from './rights.js';
import type { Session } from './session.js';
import { setSpent } from './uses.js';

export function rest(session: Session, characters: readonly Character[]): Character[] {
  requireSelfService(session, 'start a new day');
  const rested = characters.map((character) => setSpent(session, character, 0));
  const characterIds = rested.map(({ id }) => id);
  session.record({ type: 'rest', characterIds }, characterIds, 'undoable');
  return rested;
}

export function restParty(session: Session): Character[] {
  requireGm(session, 'rest the whole party');
  const party = session.store.characters.atTable(session.table.id);
  if (party.length === 0) throw new Refusal('This table has no characters to rest. Make one with /character create.');
  return rest(session, party);
}
