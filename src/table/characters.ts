import { LIMITS } from '../basics/limits.js';
import { Refusal, unlessRefused } from '../basics/refusal.js';
import { quote } from '../basics/words.js';
import type { Character, CharacterSheet, HolySymbol } from '../model/character.js';
import type { ClericRef } from '../model/encounter.js';
import { DEFAULT_CLASS } from '../rules/built-in.js';
import { requireMatrix } from '../rules/planning.js';
import { findClass } from '../rules/rulebook.js';
import { findName, Names, readName } from '../text/names.js';
import { requireGm, requireSelfService } from './rights.js';
import type { Person, Session } from './session.js';
import { allowanceOf, setSpent } from './uses.js';

export interface SheetOptions {
  name?: string | undefined;
  level?: number | undefined;
  class?: string | undefined;
  symbol?: HolySymbol | undefined;
  player?: Person | undefined;
}

const refOf = ({ id, className, level }: Character): ClericRef => ({ id, className, level });

export const isOwn = (session: Session, character: Character): boolean => character.memberId === session.memberId;

export const ownCharacters = ({ store, table, memberId }: Session): Character[] =>
  memberId === undefined ? [] : store.characters.ofMember(table.id, memberId);

export const defaultCharacter = ({ store, table, memberId }: Session): Character | undefined =>
  memberId === undefined ? undefined : store.characters.defaultOf(table.id, memberId);

/** Any character at the table. For a player, a word of their own character's name comes before other people's. */
export function findCharacter(session: Session, text: string): Character {
  const { characters } = session.store;
  const exact = characters.byName(session.table.id, text);
  if (exact) return exact;
  const [own, ...others] = session.isGm ? [] : new Names(ownCharacters(session)).withWords(text);
  if (own && others.length === 0) return own;
  return findName([new Names(characters.atTable(session.table.id))], text, {
    noun: 'character at this table',
    advice: () => 'See /character list, or make one with /character create.',
  });
}

export function namedOrDefault(session: Session, text: string | undefined): Character {
  const character = text === undefined ? defaultCharacter(session) : findCharacter(session, text);
  if (character) return character;
  throw new Refusal('You have no character at this table yet. Make one with /character create, or just /turn.');
}

export function requireControl(session: Session, character: Character): Character {
  if (isOwn(session, character) || session.isGm) return character;
  const player = session.store.members.nameOf(character.memberId);
  throw new Refusal(`${character.name} belongs to ${player}. Only their player or a GM can act for them.`);
}

/** The character whom a control was made for, if the caller may still act for them. */
export function controlledById(session: Session, id: number): Character {
  const character = session.store.characters.byId(session.table.id, id);
  if (!character) throw new Refusal('That character is no longer at this table. See /character list.');
  return requireControl(session, character);
}

/** `wanted`, with a number after it if another character at the table has it. */
export function freeName(session: Session, tableId: string, wanted: string): string {
  let name = wanted;
  for (let copy = 2; session.store.characters.byName(tableId, name); copy++) {
    name = `${[...wanted]
      .slice(0, LIMITS.nameLength - ` ${copy}`.length)
      .join('')
      .trimEnd()} ${copy}`;
  }
  return name;
}

export const nameAfterPlayer = (session: Session): string =>
  freeName(session, session.table.id, unlessRefused(() => readName(session.origin.caller.name)) ?? 'Cleric');

function unusedName(session: Session, text: string, self?: Character): string {
  const name = readName(text);
  const holder = session.store.characters.byName(session.table.id, name);
  if (!holder || holder.id === self?.id) return name;
  throw new Refusal(`There is already a character called ${quote(holder.name)} at this table. Choose another name.`);
}

function enrolWithRoom(session: Session, player: Person, self?: Character): number {
  if (player.id !== session.origin.caller.id) requireGm(session, 'give a character to another player');
  const memberId = session.enrol(player);
  const others = session.store.characters.ofMember(session.table.id, memberId).filter(({ id }) => id !== self?.id);
  if (others.length < LIMITS.charactersPerPlayer) return memberId;
  const limit = `A player has at most ${LIMITS.charactersPerPlayer} characters at a table.`;
  throw new Refusal(`${limit} Make room with /character delete.`);
}

export function createCharacter(session: Session, options: SheetOptions & { name: string; level: number }): Character {
  return session.store.characters.create(session.table.id, {
    name: unusedName(session, options.name),
    level: options.level,
    className: findClass(session.book, options.class ?? DEFAULT_CLASS.name).name,
    symbol: options.symbol ?? 'plain',
    memberId: enrolWithRoom(session, options.player ?? session.origin.caller),
  });
}

function setUsesLeft(session: Session, character: Character, left: number): Character {
  requireGm(session, 'set the uses left');
  requireMatrix(session.book.rules, 'daily uses', 'An attempt comes back with /undo or /encounter start.');
  const allowance = allowanceOf(session, character);
  if (left > allowance)
    throw new Refusal(`${character.name} has ${allowance} a day, so uses can be 0 to ${allowance}.`);
  session.record({ type: 'uses', characterId: character.id, left }, [character.id], 'final');
  return setSpent(session, character, allowance - left);
}

export function editCharacter(
  session: Session,
  before: Character,
  options: SheetOptions & { uses?: number | undefined },
): Character {
  const sheet: CharacterSheet = {
    name: options.name === undefined ? before.name : unusedName(session, options.name, before),
    level: options.level ?? before.level,
    className: options.class === undefined ? before.className : findClass(session.book, options.class).name,
    symbol: options.symbol ?? before.symbol,
    memberId: options.player ? enrolWithRoom(session, options.player, before) : before.memberId,
  };
  const after = { ...before, ...sheet };
  if (after.level !== before.level || after.className !== before.className) {
    requireSelfService(session, 'change a level or class');
    session.record({ type: 'level', from: refOf(before), to: refOf(after) }, [before.id], 'final');
  }
  session.store.characters.update(session.table.id, before.id, sheet);
  return options.uses === undefined ? after : setUsesLeft(session, after, options.uses);
}
