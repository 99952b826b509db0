// Which creatures' stats players may not see.

import { isDeepStrictEqual } from 'node:util';
import { Refusal, unlessRefused } from '../basics/refusal.js';
import { t } from '../messages/message.js';
import type { ClericSheet } from '../model/character.js';
import { type Creature, nameOf } from '../model/creature.js';
import type { Group } from '../model/encounter.js';
import type { AttemptHeadcount } from '../model/event.js';
import { newCreature } from '../rules/bestiary.js';
import { builtInOf } from '../rules/built-in.js';
import { creatureNamed, isNameless, kindOf, printedIn } from '../rules/kinds.js';
import { exampleStats } from '../rules/playable.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Rulebook } from '../rules/rulebook.js';
import { LONGEST_CHAIN, missingStat, modelNames } from '../rules/stats.js';
import { type Audience, seesSecrets } from './audience.js';

/** The stats in a house's own rule set are kept secret as the house's other stats are. */
export function isPrintedByHouse(rules: RuleSet, name: string): boolean {
  const builtIn = builtInOf(rules);
  const printed = builtIn === rules ? undefined : printedIn(rules, name);
  return printed !== undefined && !isDeepStrictEqual(printed, builtIn && printedIn(builtIn, name));
}

export const hidesEveryStat = (book: Rulebook): boolean => book.settings.numbers === 'hidden';

/** Never refuses, since a table's history can be read even when its game no longer exists. */
const hasHouseStats = (book: Rulebook, creature: Creature): boolean =>
  Object.keys(creature.stats).length > 0 || unlessRefused(() => isPrintedByHouse(book.rules, creature.name)) === true;

function isOrTurnsAs(book: Rulebook, kinds: ReadonlySet<string>, creature: Creature | undefined, chain = 0): boolean {
  if (!creature || !hasHouseStats(book, creature)) return false;
  if (kinds.has(kindOf({ creature }))) return true;
  const models = chain < LONGEST_CHAIN ? modelNames(creature) : [];
  return models.some((model) => isOrTurnsAs(book, kinds, creatureNamed(book.bestiary, model), chain + 1));
}

/**
 * A house's stats for a kind are hidden everywhere at a table while any board there hides that kind, or a kind that it
 * turns as.
 */
export function areHouseStatsHidden(
  book: Rulebook,
  { name, secret, stats, species }: Pick<Creature, 'name' | 'secret'> & Partial<Creature>,
): boolean {
  // A target may say what a creature is or turns as, and so borrow that other creature's stats.
  const models = [...Object.values(stats?.row ?? {}), ...(species ? [species] : [])];
  if (models.some((model) => areHouseStatsHidden(book, { name: model, secret: true }))) return true;
  const known = book.visibility && creatureNamed(book.bestiary, name);
  const kinds = known && hasHouseStats(book, known) ? book.visibility?.hiddenKinds() : undefined;
  if (!known || !kinds?.size) return false;
  // A player who makes up a secret creature's name must not learn that the house knows it.
  return known.secret && !secret ? kinds.has(kindOf({ creature: known })) : isOrTurnsAs(book, kinds, known);
}

/**
 * `group` is the creature's group, if it is on a board. A secret creature stops being hidden once a GM puts it there
 * openly.
 */
export const isHidden = (book: Rulebook, creature: Creature, group?: Group): boolean =>
  hidesEveryStat(book) ||
  (group ? isMarkedHidden(group) : creature.secret === true) ||
  areHouseStatsHidden(book, creature);

export const areStatsKeptFrom = (audience: Audience, book: Rulebook, creature: Creature, group?: Group): boolean =>
  !seesSecrets(audience) && isHidden(book, creature, group);

/** These Hit Dice follow from a check that may have been hidden, so a board shows them only to GMs. */
export const bolsteredHitDiceFor = (audience: Audience, hitDice: number): number | undefined =>
  seesSecrets(audience) ? hitDice : undefined;

export function withoutGivenStats(creature: Creature): Creature {
  const { name, also, nature } = creature;
  return { ...newCreature(name), ...nameOf(creature), nature, ...(also && { also }) };
}

/**
 * The creature as a “this game cannot play it” refusal may describe it. Undefined for a creature that is hidden on a
 * board: the refusal would reveal what it is, so the attempt must go ahead.
 */
export function forRefusal(
  audience: Audience,
  book: Rulebook,
  creature: Creature,
  group?: Group,
): Creature | undefined {
  if (!areStatsKeptFrom(audience, book, creature, group) || !missingStat(book, creature)) return creature;
  return group || areHouseStatsHidden(book, creature) ? undefined : withoutGivenStats(creature);
}

/** A GM hid or disguised this group, whatever the house's settings. */
const isMarkedHidden = ({ hidden, creature }: Group): boolean => hidden || creature.truly !== undefined;

export const hiddenKindsOn = (board: readonly Group[]): string[] => [
  ...new Set(board.filter(isMarkedHidden).map(kindOf)),
];

/** The creatures whose stats may be listed. Undefined where the house hides them all. */
export function listedCreatures(book: Rulebook, audience: Audience): readonly Creature[] | undefined {
  if (seesSecrets(audience)) return book.creatures.all;
  return hidesEveryStat(book) ? undefined : book.creatures.all.filter((creature) => !isHidden(book, creature));
}

/**
 * Only GMs get the file of a game with house creatures. Withholding the file only while a creature is hidden would
 * reveal that one is.
 */
export const isRuleFileOpen = (book: Rulebook, audience: Audience): boolean =>
  seesSecrets(audience) ||
  !(hidesEveryStat(book) || [...book.rules.creatures.keys()].some((name) => isPrintedByHouse(book.rules, name)));

/** Against hidden stats the highest level leads, since picking the best cleric would give those stats away. */
export function forcedFocus(
  clerics: readonly ClericSheet[],
  headcounts: readonly AttemptHeadcount[],
): number | undefined {
  if (!headcounts.some(({ hidden }) => hidden)) return undefined;
  const levels = clerics.map(({ level }) => level);
  return levels.indexOf(Math.max(...levels));
}

export function requireMayHide(book: Rulebook, group: Group): Group {
  if (!isHidden(book, group.creature, group) || !isNameless(group.creature)) return group;
  throw new Refusal(t('secrets.needsName', { stats: exampleStats(book.rules, group.creature) }));
}
