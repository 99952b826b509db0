import { numbersBetween } from '../basics/numbers.js';
import { Question } from '../basics/question.js';
import { Refusal } from '../basics/refusal.js';
import { rank } from '../basics/words.js';
import { allowanceAt, type ClassRules } from '../engine/classes.js';
import type { ClericStats } from '../engine/situation.js';
import { allOf } from '../messages/compose.js';
import { type Text, t } from '../messages/message.js';
import { gameName, rankText, term } from '../messages/terms.js';
import type { ClericRef, ClericSheet } from '../model/character.js';
import { nameKey } from '../parsing/name-key.js';
import { findName, type Named } from '../parsing/names.js';
import { DEFAULT_CLASS } from './built-in.js';
import type { RuleSet } from './rule-set.js';
import type { Rulebook } from './rulebook.js';
import { translate, withTranslations } from './translated-names.js';

/** A class that only another game has plays as this game's usual class. */
const classUnder = ({ procedure: { classes } }: RuleSet, className: string): ClassRules =>
  classes.find(({ name }) => name === className) ??
  classes.find(({ name }) => nameKey(name) === nameKey(className)) ??
  classes[0];

/** The default class goes by the name of the game's usual class. */
export const classCalled = (rules: RuleSet, className: string): string =>
  className === DEFAULT_CLASS ? classUnder(rules, className).name : className;

export const classesOnOffer = ({ rules }: Rulebook): Named[] =>
  rules.procedure.classes.filter(({ cannotTurn }) => !cannotTurn).map(({ name }) => ({ name }));

/** The class that somebody typed, under the name that characters store. */
export function findClass(book: Rulebook, text: string = DEFAULT_CLASS): string {
  const label = ({ name }: Named): Text => term('classes', name);
  const advice = (): Text => t('rulebook.classes.here', { classes: allOf(classesOnOffer(book).map(label), 12) });
  return findName([withTranslations(book.classes, 'terms.classes', book.languages)], text, {
    noun: 'class',
    advice,
    label,
  }).name;
}

/** Undefined for a name that is the same for men and women, as every English one is. */
export const isFeminineClass = ({ languages, classes }: Rulebook, text: string): boolean | undefined =>
  languages.flatMap((language) => translate(text, language, 'terms.classes', classes) ?? [])[0]?.feminine;

/** A class, and the form in which it was typed. */
export function readClass(book: Rulebook, text?: string): { className: string; feminine?: boolean } {
  const feminine = text === undefined ? undefined : isFeminineClass(book, text);
  return { className: findClass(book, text), ...(feminine !== undefined && { feminine }) };
}

/** A character's class is unknown only if they left the table whose house defined it. */
function classOf(book: Rulebook, { name, className }: Pick<ClericSheet, 'name' | 'className'>): ClassRules {
  const known = book.classes.exact(className);
  if (known) return classUnder(book.rules, known.name);
  throw new Refusal(t('rulebook.classes.lost', { name, className: term('classes', className) }));
}

/** The ability that this class turns with, if the game has one. */
export const abilityIdOf = (rules: RuleSet, className: string): string | undefined =>
  classUnder(rules, className).ability ?? rules.ability;

function abilityOf(rules: RuleSet, sheet: ClericSheet): number {
  const id = abilityIdOf(rules, sheet.className);
  if (id === undefined) return 0;
  const given = sheet.abilities.get(id);
  if (given) return given.modifier;
  const ability = term('abilities', id);
  throw new Question(
    t('character.abilityNeeded', { ability, name: clericName(rules, sheet) }),
    { option: 'ability', around: ['', ''] },
    {
      placeholder: ability,
      numbers: numbersBetween(6, 30),
      label: (score) => t('character.score', { ability, score }),
    },
    [],
    t('character.abilityMissing', { ability }),
  );
}

export const firstLevelOf = ({ fromLevel = 1, levelsLower = 0, levelsPer = 1 }: ClassRules): number =>
  Math.max(fromLevel, (levelsLower + 1) * levelsPer);

export function requireAbleToTurn(book: Rulebook, sheet: ClericRank): ClassRules {
  const rules = classOf(book, sheet);
  const level = firstLevelOf(rules);
  if (!rules.cannotTurn && sheet.level >= level) return rules;
  const values = {
    name: clericName(book.rules, sheet),
    game: gameName(book.rules),
    className: term('classes', rules.name),
    level,
  };
  throw new Refusal(t(rules.cannotTurn ? 'rulebook.classes.cannotTurn' : 'rulebook.classes.tooLow', values));
}

function turningLevel({ levelsLower = 0, levelsPer = 1 }: ClassRules, { level, levelBonus }: ClericSheet): number {
  return Math.max(1, Math.floor(level / levelsPer) - levelsLower + levelBonus);
}

/** A cleric who has their own DC needs an ability only where something else depends on it. */
export function needsAbility(rules: RuleSet, sheet: ClericSheet): boolean {
  const { dc } = rules.procedure.has;
  if (abilityIdOf(rules, sheet.className) === undefined) return false;
  if (!dc || !sheet.dc || rules.uses.plusAbility) return true;
  return turningLevel(classUnder(rules, sheet.className), sheet) >= (dc.abilityFrom ?? Number.POSITIVE_INFINITY);
}

type ClassAndAlignment = Pick<ClericStats, 'className' | 'isEvil'>;

const withAlignment = ({ name, evil }: ClassRules, { alignment }: ClericSheet): ClassAndAlignment => ({
  className: name,
  isEvil: evil === true || alignment === 'evil',
});

export const classAndAlignment = (rules: RuleSet, sheet: ClericSheet): ClassAndAlignment =>
  withAlignment(classUnder(rules, sheet.className), sheet);

/** A cleric's stats for the mechanic. Refuses, with the reason, if the cleric cannot turn. */
export function clericStats(book: Rulebook, sheet: ClericSheet, modifier = 0): ClericStats {
  const classRules = requireAbleToTurn(book, sheet);
  const { className, isEvil } = withAlignment(classRules, sheet);
  return {
    isEvil,
    ...sheet,
    className,
    level: turningLevel(classRules, sheet),
    dc: sheet.dc && Math.max(1, sheet.dc + modifier),
    bonus: sheet.bonus + modifier,
    ability: needsAbility(book.rules, sheet) ? abilityOf(book.rules, sheet) : 0,
  };
}

/** How many uses a cleric has when none is spent. */
export function allowanceOf(book: Rulebook, sheet: ClericSheet): number {
  const { rules } = book;
  const { uses = rules.uses.count, cost = 1 } = requireAbleToTurn(book, sheet);
  const fromAbility = rules.uses.plusAbility ? abilityOf(rules, sheet) : 0;
  return Math.max(0, Math.floor((allowanceAt(uses, sheet.level) + fromAbility) / cost) + sheet.extraUses);
}

/** `Priest 4`, or in most games `Cleric 4`. */
export const rankUnder = (rules: RuleSet, { className, level }: Pick<ClericSheet, 'className' | 'level'>): string =>
  rank({ className: classCalled(rules, className), level });

type ClericRank = Pick<ClericSheet, 'name' | 'className' | 'level'> & { feminine?: boolean };

export const rankTextUnder = (rules: RuleSet, cleric: ClericRank): Text => rankText(rankRef(rules, cleric));

/** The cleric as a `ClericRef`, without a character's id. */
export const rankRef = (rules: RuleSet, { className, level, feminine }: ClericRank): ClericRef => ({
  className: classCalled(rules, className),
  level,
  ...(feminine && { feminine }),
});

/** A one-off cleric has only their rank for a name, which is shown in the reader's language. */
export const clericName = (rules: RuleSet, cleric: ClericRank): Text =>
  cleric.name === rankUnder(rules, cleric) ? rankTextUnder(rules, cleric) : cleric.name;
