import { LIMITS } from '../basics/limits.js';
import { numbersFrom, Question } from '../basics/question.js';
import { Refusal, unlessRefused } from '../basics/refusal.js';
import { quote, rank, tidy } from '../basics/words.js';
import type { Character, HolySymbol } from '../model/character.js';
import type { Turner } from '../rules/planning.js';
import { findClass } from '../rules/rulebook.js';
import { findName, Names } from '../text/names.js';
import { readWhole } from '../text/values.js';
import {
  createCharacter,
  defaultCharacter,
  findCharacter,
  isOwn,
  nameAfterPlayer,
  requireControl,
} from './characters.js';
import { requireGm } from './rights.js';
import type { Session } from './session.js';
import { classOf } from './uses.js';

/** Somebody who can turn: a character, or a one-off cleric whose uses are not tracked. */
export interface Cleric extends Turner {
  character?: Character;
}

export interface ClericOptions {
  character?: string | undefined;
  level?: number | undefined;
  class?: string | undefined;
  symbol?: HolySymbol | undefined;
}

/** A player's first attempt needs a level to make their character with. */
export class LevelNeeded extends Question {
  constructor(message: string) {
    const numbers = numbersFrom(1, LIMITS.level);
    super(message, { option: 'level' }, { placeholder: 'Level', numbers, label: (level) => `Level ${level}` });
  }
}

export const CLERIC_SEPARATOR = /[,;]/g;

export const clericOf = (session: Session, character: Character): Cleric => ({
  character,
  name: character.name,
  clericClass: classOf(session, character),
  level: character.level,
  symbol: character.symbol,
});

export function oneOffCleric(session: Session, className: string | undefined, level: number): Cleric {
  const clericClass = findClass(session.book, className);
  return { name: rank({ className: clericClass.name, level }), clericClass, level, symbol: 'plain' };
}

/** `priest 4`, when that is nobody's name. */
function readOneOff(session: Session, text: string): Cleric | undefined {
  const [, className, level] =
    /^(.*?\D) ?(?:level |lvl? ?)?(\d+)$/i.exec(tidy(text).slice(0, 2 * LIMITS.nameLength)) ?? [];
  if (!className || !level || session.store.characters.byName(session.table.id, text)) return undefined;
  if (!unlessRefused(() => findClass(session.book, className))) return undefined;
  return oneOffCleric(session, className, readWhole(level, 'A level', { min: 1, max: LIMITS.level }));
}

/** Any cleric at the table, whoever may act for them. */
export const findCleric = (session: Session, text: string): Cleric =>
  readOneOff(session, text) ?? clericOf(session, findCharacter(session, text));

function firstCharacter(session: Session, options: ClericOptions): Character {
  const { character: name, level } = options;
  if (name !== undefined && session.isGm) {
    // A GM more likely means a player's cleric than their own first one, and with no level even if it is misspelt.
    const table = new Names(session.store.characters.atTable(session.table.id));
    const meant = level === undefined ? table.near(name) : table.withWords(name);
    if (meant.length > 0) return findCharacter(session, name);
  }
  if (level !== undefined) {
    return createCharacter(session, { name: name ?? nameAfterPlayer(session), level, class: options.class });
  }
  findClass(session.book, options.class);
  throw new LevelNeeded('What level is your cleric? Pick it, and I will make your character and roll.');
}

function requireUnchanged(session: Session, cleric: Cleric, options: ClericOptions): void {
  const className = options.class === undefined ? undefined : findClass(session.book, options.class).name;
  if (
    (options.level ?? cleric.level) === cleric.level &&
    (className ?? cleric.clericClass.name) === cleric.clericClass.name
  ) {
    return;
  }
  const advice = cleric.character ? 'Leave out level and class, or change them with /character edit' : 'Leave them out';
  throw new Refusal(
    `${cleric.name} is a level ${cleric.level} ${cleric.clericClass.name}, and /turn changes neither. ${advice}.`,
  );
}

export type TurningCleric = Cleric & { isNew?: boolean };

function characterToTurn(session: Session, options: ClericOptions): TurningCleric {
  const { character: name } = options;
  const usual = defaultCharacter(session);
  if (!usual) {
    const character =
      (name && session.store.characters.byName(session.table.id, name)) || firstCharacter(session, options);
    return { ...clericOf(session, requireControl(session, character)), isNew: isOwn(session, character) };
  }
  const character = name === undefined ? usual : requireControl(session, findCharacter(session, name));
  if (character.id !== usual.id && isOwn(session, character)) session.store.characters.markUsed(character.id);
  return clericOf(session, character);
}

/** Who makes a `/turn`. A player with no character gets one. */
export function turningCleric(session: Session, options: ClericOptions): TurningCleric {
  const oneOff = options.character === undefined ? undefined : readOneOff(session, options.character);
  if (oneOff) requireGm(session, 'turn with a one-off cleric');
  const cleric = oneOff ?? characterToTurn(session, options);
  requireUnchanged(session, cleric, options);
  return options.symbol ? { ...cleric, symbol: options.symbol } : cleric;
}

export function requireClericCount(count: number): void {
  if (count < 2) throw new Refusal('Combined faith takes two or more clerics. One alone can /turn.');
  if (count > LIMITS.combinedClerics)
    throw new Refusal(`At most ${LIMITS.combinedClerics} clerics can combine their faith.`);
}

/** Splits at commas, except those inside a character's name. */
function splitNames(session: Session, text: string): string[] {
  const pieces = text.split(CLERIC_SEPARATOR).map(tidy).filter(Boolean);
  const names: string[] = [];
  while (pieces.length > 0 && names.length <= LIMITS.combinedClerics) {
    const isOneName = (length: number): boolean => {
      const character = session.store.characters.byName(session.table.id, pieces.slice(0, length).join());
      return character?.name.split(CLERIC_SEPARATOR).filter((piece) => piece.trim()).length === length;
    };
    names.push(pieces.splice(0, [4, 3, 2].find(isOneName) ?? 1).join(', '));
  }
  return names;
}

/** A list such as `Ada, Bran, protector 4`. */
export function listedClerics(session: Session, text: string): Cleric[] {
  const isName = (name: string): boolean => session.store.characters.byName(session.table.id, name) !== undefined;
  const names = splitNames(session, text).flatMap((name) =>
    isName(name) ? name : name.split(/(?:^| )(?:and|&) /i).filter(Boolean),
  );
  requireClericCount(names.length);
  const clerics = names.map((name) => findCleric(session, name));
  const twice = clerics.find(
    ({ character }, place) => character && clerics.findIndex((other) => other.character?.id === character.id) < place,
  );
  if (twice) throw new Refusal(`${twice.name} is listed twice. Name each cleric once.`);
  return clerics;
}

/** The place in `clerics` of the one named. */
export function findFocus(session: Session, clerics: readonly Cleric[], text: string): number {
  const name = readOneOff(session, text)?.name ?? text;
  const advice = (): string => `The focus must be one of the clerics, so add ${quote(text)} to them or pick another.`;
  return clerics.indexOf(findName([new Names(clerics)], name, { noun: 'listed cleric', advice }));
}
