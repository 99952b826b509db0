import { LIMITS } from '../../basics/limits.js';
import { Refusal, unlessRefused } from '../../basics/refusal.js';
import { t } from '../../messages/message.js';
import type { Character, ClericRef, ClericSheet } from '../../model/character.js';
import { nameKey } from '../../parsing/name-key.js';
import { findName, Names, readName } from '../../parsing/names.js';
import { rankRef } from '../../rules/classes.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { audienceOf } from '../../secrecy/audience.js';
import { charactersFor, isVillain } from '../../secrecy/villains.js';
import type { Session } from '../session.js';

export const isCallers = (session: Session, character: Character): boolean => character.memberId === session.memberId;

const known = (session: Session, characters: readonly Character[]): Character[] =>
  charactersFor(audienceOf(session, 'private'), characters);

const ifKnown = (session: Session, character: Character | undefined): Character | undefined =>
  character && known(session, [character])[0];

/**
 * The table's characters that the caller may know of. Like every look-up in this file, it finds villains only for a GM.
 */
export const knownCharacters = (session: Session): Character[] =>
  known(session, session.store.characters.atTable(session.table.id));

/** The table's characters that everybody may know of. */
export const openCharacters = ({ store, table }: Session): Character[] =>
  charactersFor('players', store.characters.atTable(table.id));

export const characterNamed = (session: Session, name: string): Character | undefined =>
  ifKnown(session, session.store.characters.byName(session.table.id, name));

export function ownCharacters(session: Session): Character[] {
  const { store, table, memberId } = session;
  return memberId === undefined ? [] : known(session, store.characters.ofMember(table.id, memberId));
}

export function defaultCharacter(session: Session): Character | undefined {
  const { store, table, memberId } = session;
  const usual = memberId === undefined ? undefined : store.characters.defaultOf(table.id, memberId);
  return usual && (ifKnown(session, usual) ?? ownCharacters(session)[0]);
}

/** Finds any character at the table. If a player types one word of a name, their own character is preferred. */
export function findCharacter(session: Session, text: string): Character {
  const exact = characterNamed(session, text);
  if (exact) return exact;
  const [own, ...others] = session.isGm ? [] : new Names(ownCharacters(session)).withWords(text);
  if (own && others.length === 0) return own;
  return findName([new Names(knownCharacters(session))], text, {
    noun: 'character at this table',
    advice: () => t('character.seeList'),
  });
}

export function namedOrDefault(session: Session, text: string | undefined): Character {
  const character = text === undefined ? defaultCharacter(session) : findCharacter(session, text);
  if (character) return character;
  throw new Refusal(t('character.noneYet'));
}

export function requireControl(session: Session, character: Character): Character {
  if (isCallers(session, character) || session.isGm) return character;
  const { name, memberId } = character;
  const player = session.store.members.nameOf(memberId) ?? name;
  throw new Refusal(t('character.belongsTo', { name, player, isSameName: player === name }));
}

/** The named character, or else the caller's usual one, if the caller may act for them. */
export const controlledByName = (session: Session, text: string | undefined): Character =>
  requireControl(session, namedOrDefault(session, text));

/** The character that a control was made for, if the caller may still act for them. */
export function controlledById(session: Session, id: number): Character {
  const character = ifKnown(session, session.store.characters.byId(session.table.id, id));
  if (!character) throw new Refusal(t('character.gone'));
  return requireControl(session, character);
}

/** Whether a character is a villain whose name has been on no public card. */
export const isUnseenVillain = ({ store }: Session, character: Character): boolean =>
  isVillain(character) && !store.log.lastCardOf(character.id);

/**
 * The character who has this name, as far as the caller may know. Call `takeNameFromVillain` before giving out a name that seems
 * free.
 */
export function holderOf(session: Session, tableId: string, name: string): Character | undefined {
  const holder = session.store.characters.byName(tableId, name);
  return holder && (session.isGmAt(tableId) || !isUnseenVillain(session, holder)) ? holder : undefined;
}

/** Returns the first of `Name 2`, `Name 3` and so on that `fits`. */
type NameNumberer = (wanted: string, fits: (name: string) => boolean) => string;

/** The longest that a name can be and still leave room for a space and a number. */
const LONGEST_STEM = LIMITS.nameLength - ' 9999'.length;

/** A numberer never tries the same name twice, so it stays quick even for many names that begin alike. */
export function nameNumberer(): NameNumberer {
  const lastTried = new Map<string, number>();
  return (wanted, fits) => {
    const stem = [...wanted].slice(0, LONGEST_STEM).join('').trimEnd();
    const key = nameKey(`${stem} 0`);
    let copy = (lastTried.get(key) ?? 1) + 1;
    while (!fits(`${stem} ${copy}`)) copy++;
    lastTried.set(key, copy);
    return `${stem} ${copy}`;
  };
}

/** `wanted`, with a number after it if another character at the table has it. */
function freeName(session: Session, wanted: string): string {
  const isFree = (name: string): boolean => !holderOf(session, session.table.id, name);
  return isFree(wanted) ? wanted : nameNumberer()(wanted, isFree);
}

/** Frees a name that a villain has, by numbering the villain's name. Refusing the name would give the villain away. */
export function takeNameFromVillain(
  { store }: Session,
  tableId: string,
  wanted: string,
  numbered = nameNumberer(),
): void {
  const { characters } = store;
  const villain = characters.byName(tableId, wanted);
  if (!villain) return;
  const name = numbered(villain.name, (each) => !characters.byName(tableId, each));
  characters.update(tableId, villain.id, { ...villain, name });
}

/**
 * Villains are counted against all characters. Others are counted only against those that players know of, or a refusal
 * would give villains away.
 */
export function requireSpaceAt({ store, table }: Session, tableId: string, newcomers: readonly ClericSheet[]): void {
  const villains = newcomers.filter(isVillain).length;
  const others = newcomers.length - villains;
  const most = LIMITS.charactersPerTable;
  const fits = (count: number, present: () => number): boolean => count === 0 || present() + count <= most;
  if (
    fits(others, () => store.characters.countAt(tableId)) &&
    fits(villains, () => store.characters.countWithVillainsAt(tableId))
  )
    return;
  throw new Refusal(t('character.tooManyAtTable', { most, isHere: tableId === table.id, newcomers: newcomers.length }));
}

export const nameAfterPlayer = (session: Session): string =>
  freeName(session, unlessRefused(() => readName(session.origin.caller.name)) ?? 'Cleric');

export const characterRef = ({ rules }: Rulebook, character: Character): ClericRef => ({
  id: character.id,
  ...rankRef(rules, character),
});
