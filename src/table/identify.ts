// Which creature a mention in a target means.

import { distance } from 'fastest-levenshtein';
import { groupedBy } from '../basics/grouping.js';
import { Refusal } from '../basics/refusal.js';
import { quote } from '../basics/words.js';
import type { Creature } from '../model/creature.js';
import type { Group } from '../model/encounter.js';
import { creatureSpellings, NO_RESISTANCE, newCreature } from '../rules/bestiary.js';
import { RULE_SETS } from '../rules/built-in.js';
import { findCreature } from '../rules/planning.js';
import type { Rulebook } from '../rules/rulebook.js';
import { Names, nameKey, readName } from '../text/names.js';
import { singularOf } from '../text/plurals.js';
import type { Vocabulary } from '../text/target/mention.js';
import { isRated } from '../text/target/mention.js';
import type { Mention } from '../text/target.js';
import { kindOf } from './board.js';

const NO_BOARD = new Names<Creature>([]);
const SHORTEST_SLIP = 4;
const LONG_NAME = 9;
const NEAREST = 10;

/** The kinds on a board, each as the bestiary has it if it does. What a GM gave one group is not the kind's. */
export function kindsOn(book: Rulebook, board: readonly Group[]): Names<Creature> {
  if (board.length === 0) return NO_BOARD;
  const kinds = groupedBy(board, kindOf).map(([{ creature }]) => {
    const known = book.creatures.exact(creature.name);
    return known?.name === creature.name ? known : { ...creature, resistance: NO_RESISTANCE };
  });
  return new Names(kinds, creatureSpellings);
}

/** A letter wrong, two swapped, or in a long name any two. */
function isSlipFor(typed: string, spelling: string): boolean {
  const [key, own] = [nameKey(typed), nameKey(spelling)];
  // Type 3 Horror and Type 4 Horror are meant to differ.
  if (Math.min(key.length, own.length) < SHORTEST_SLIP || (/\d/.test(key) && /\d/.test(own))) return false;
  const apart = distance(key, own);
  return apart <= 1 || (apart === 2 && (key.length >= LONG_NAME || [...key].sort().join() === [...own].sort().join()));
}

const nearMiss = (sources: readonly Names<Creature>[], typed: string): Creature | undefined =>
  sources
    .flatMap((source) => source.near(typed).slice(0, NEAREST))
    .find((creature) => [creature.name, ...creatureSpellings(creature)].some((spelling) => isSlipFor(typed, spelling)));

export function vocabularyOf(book: Rulebook, onBoard: Names<Creature>): Vocabulary {
  const sources = [onBoard, book.creatures];
  return {
    known: (text) => (onBoard.exact(text) ?? book.creatures.exact(text))?.name,
    resembles: (text) =>
      sources.some((source) => source.withWords(text).length > 0) || nearMiss(sources, text) !== undefined,
  };
}

/** A creature that is known by its figures alone, with the name that was typed beside them. */
function madeUp(sources: readonly Names<Creature>[], { name, count, isQuoted }: Mention, rating: string): Creature {
  const meant = !isQuoted && nearMiss(sources, name);
  if (meant) {
    const insisting = `For a new creature, put its name in quotes: "${name}" ${rating}.`;
    throw new Refusal(`I know no creature called ${quote(name)}. Did you mean ${meant.name}? ${insisting}`);
  }
  return newCreature(readName(count === 1 ? name : singularOf(name)));
}

export function identify(book: Rulebook, onBoard: Names<Creature>, mention: Mention): Creature {
  const { name, hitDice, cr } = mention;
  if (!isRated(mention)) return findCreature(book, name, onBoard);
  const rating = hitDice ? `${hitDice.text} HD` : `CR ${cr}`;
  const creature = name
    ? (onBoard.exact(name) ?? book.creatures.exact(name) ?? madeUp([onBoard, book.creatures], mention, rating))
    : newCreature(`${rating} creature`);
  return hitDice ? { ...creature, hd: Object.fromEntries(RULE_SETS.map(({ id }) => [id, hitDice.text])) } : creature;
}

/** What the board keeps stands, and the bestiary fills in what it lacks, such as a row that the house gave later. */
export function withMissingFigures(book: Rulebook, creature: Creature): Creature {
  const now = book.creatures.exact(creature.name);
  return now ? { ...creature, hd: { ...now.hd, ...creature.hd }, row: { ...now.row, ...creature.row } } : creature;
}
