// Whose figures players may not see.

import { Refusal } from '../basics/refusal.js';
import type { Turner } from '../model/character.js';
import type { Creature } from '../model/creature.js';
import type { Group } from '../model/encounter.js';
import { hasGivenFigures, LONGEST_CHAIN, modelNames } from '../rules/figures.js';
import { isNameless, kindOf } from '../rules/kinds.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { Audience } from './audience.js';
import { seesSecrets } from './audience.js';

export const hidesEveryFigure = (book: Rulebook): boolean => book.settings.numbers === 'hidden';

/** What a house says of a kind is hidden all over a table while that kind, or one that it turns as, is hidden on a board there. */
export function isHouseVeiled(book: Rulebook, name: string, seen: readonly string[] = []): boolean {
  const known = book.veil && !seen.includes(name) ? book.bestiary.named(name) : undefined;
  if (!known || !hasGivenFigures(known)) return false;
  const hiddenKinds = book.veil?.hiddenKinds();
  if (!hiddenKinds?.size) return false;
  if (hiddenKinds.has(kindOf({ creature: known }))) return true;
  const models = seen.length < LONGEST_CHAIN ? modelNames(known) : [];
  return models.some((model) => isHouseVeiled(book, model, [...seen, name]));
}

/** `group` is where the creature is on the board, if it is. A secret creature is open once a GM has put it there. */
export const isHidden = (book: Rulebook, creature: Creature, group?: Group): boolean =>
  hidesEveryFigure(book) ||
  (group ? isMarkedHidden(group) : creature.secret === true) ||
  isHouseVeiled(book, creature.name);

/** By a GM's own word, whatever the house's settings. */
export const isMarkedHidden = ({ hidden, creature }: Group): boolean => hidden || creature.truly !== undefined;

export const hiddenKindsOn = (board: readonly Group[]): string[] => [
  ...new Set(board.filter(isMarkedHidden).map(kindOf)),
];

/** The creatures whose figures may be listed. Undefined where the house hides them all. */
export function listedCreatures(book: Rulebook, audience: Audience): readonly Creature[] | undefined {
  if (seesSecrets(audience)) return book.creatures.all;
  return hidesEveryFigure(book) ? undefined : book.creatures.all.filter((creature) => !isHidden(book, creature));
}

/** The best focus would tell of the figures that it is best against, so against hidden ones it is the highest level. */
export function publicFocus(clerics: readonly Turner[]): number {
  const levels = clerics.map(({ level }) => level);
  return levels.indexOf(Math.max(...levels));
}

export function requireMayHide(book: Rulebook, group: Group): Group {
  if (!isHidden(book, group.creature, group) || !isNameless(group.creature)) return group;
  throw new Refusal('A hidden group needs a name, or its name would give its figures away. Try “Bog Lord 7 HD”.');
}
