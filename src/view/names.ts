import { rank } from '../basics/words.js';
import type { ClericRef } from '../model/character.js';
import type { Session } from '../table/session.js';

export const characterName = ({ store }: Session, id: number): string =>
  store.characters.nameOf(id) ?? 'A deleted character';

export const clericName = (session: Session, { id, className, level }: ClericRef): string =>
  id === undefined ? rank({ className, level }) : characterName(session, id);

export const memberName = ({ store }: Session, id: number): string => store.members.nameOf(id) ?? 'A former player';
