import { Refusal } from '../basics/refusal.js';
import { allOf } from '../basics/words.js';
import { atLevel } from '../engine/matrix.js';
import type { Character, Uses } from '../model/character.js';
import type { UsesLeft } from '../model/deed.js';
import type { Encounter } from '../model/encounter.js';
import type { ClericClass, Rulebook } from '../rules/rulebook.js';
import type { Store } from '../store/store.js';
import { dayStart } from '../text/new-day.js';
import type { Session } from './session.js';

/** A character can outlive their class only by leaving the table whose house had it. */
export function classOf({ book }: Session, { name, className }: Character): ClericClass {
  const clericClass = book.classes.exact(className);
  if (clericClass) return clericClass;
  const advice = 'Change it with /character edit, or have it added with /house class set.';
  throw new Refusal(`${name} is a ${className}, and this table's house has no such class. ${advice}`);
}

export const allowanceOf = (session: Session, character: Character): number =>
  atLevel(classOf(session, character).figures.uses, character.level);

const spentSince = (dayStart: number, { spent, spentAt }: Uses): number => (spentAt < dayStart ? 0 : spent);

export function setSpent(session: Session, character: Character, spent: number): Character {
  const before = { spent: character.spent, spentAt: character.spentAt, version: character.version };
  const after = { spent, spentAt: session.now, version: session.origin.interactionId };
  session.changes.push({ record: 'uses', characterId: character.id, before });
  session.store.characters.setUses(character.id, after);
  return { ...character, ...after };
}

/** Today's uses under the matrix, and this encounter's on a table. */
export function usesLeft(session: Session, character: Character, encounter: Encounter): UsesLeft {
  const { rules } = session.book;
  if (rules.mechanic === 'matrix') {
    const of = allowanceOf(session, character);
    return { left: Math.max(0, of - spentSince(session.dayStart, character)), of, per: 'day' };
  }
  const made = session.store.encounters.tryOf(character.id, encounter.id);
  if (!made?.succeeded || rules.again === 'never') return { left: made ? 0 : 1, of: 1, per: 'encounter' };
  return { left: encounter.round > made.round ? 1 : 0, of: 1, per: 'round' };
}

/** `succeeded` says whether the attempt earns another in a later round. */
export function spendUse(session: Session, character: Character, encounter: Encounter, succeeded: boolean): UsesLeft {
  if (session.book.rules.mechanic === 'matrix') {
    const after = setSpent(session, character, spentSince(session.dayStart, character) + 1);
    return usesLeft(session, after, encounter);
  }
  const { encounters } = session.store;
  const before = encounters.tryOf(character.id, encounter.id);
  session.changes.push({ record: 'try', characterId: character.id, encounterId: encounter.id, before });
  const made = { round: encounter.round, succeeded, version: session.origin.interactionId };
  encounters.saveTry(character.id, encounter.id, made);
  return usesLeft(session, character, encounter);
}

/** Some clerics have no use left. Commands turn this into an offer of what would bring one back. */
export class OutOfUses extends Refusal {
  constructor(
    message: string,
    readonly characters: readonly Character[],
    readonly per: UsesLeft['per'],
  ) {
    super(message);
  }
}

const WHEN: Record<UsesLeft['per'], string> = {
  day: 'no uses left today. They come back with /rest',
  encounter: 'no attempt left in this encounter. It comes back with /encounter start',
  round: 'already tried this round, and may try again after /encounter next',
};

export function requireUses(session: Session, characters: readonly Character[], encounter: Encounter): void {
  const spent = characters
    .map((character) => ({ character, ...usesLeft(session, character, encounter) }))
    .filter(({ left }) => left === 0);
  if (!spent[0]) return;
  const names = allOf(spent.map(({ character }) => character.name));
  const allOrNone = characters.length > 1 ? ' Nobody spent anything.' : '';
  throw new OutOfUses(
    `${names} ${spent.length > 1 ? 'have' : 'has'} ${WHEN[spent[0].per]}.${allOrNone}`,
    spent.map(({ character }) => character),
    spent[0].per,
  );
}

/** Keeps everyone's uses as they stand when the clock that begins their day is changed. */
export function carryUsesOver(
  store: Store,
  tableId: string,
  from: Rulebook,
  to: Rulebook,
  now: number,
  only?: readonly Character[],
): void {
  if (from.settings['new-day'] === to.settings['new-day']) return;
  const start = dayStart(from.settings['new-day'], now);
  for (const character of only ?? store.characters.atTable(tableId)) {
    const spent = spentSince(start, character);
    // What the old clock refilled has changed, as far as undo is concerned.
    store.characters.setUses(character.id, {
      spent,
      spentAt: now,
      version: spent < character.spent ? '' : character.version,
    });
  }
}
