// Which creature an entry of a target means.

import { type Creature, creatureSpellings, NO_RESISTANCE, newCreature } from '../house/bestiary.js';
import { RULE_SETS } from '../house/built-in.js';
import { findCreature } from '../house/planning.js';
import type { Rulebook } from '../house/rulebook.js';
import type { Group } from '../store/encounters.js';
import { groupedBy } from '../text/grouping.js';
import { Names, readName } from '../text/names.js';
import { singularOf } from '../text/plurals.js';
import { Refusal } from '../text/refusal.js';
import type { TargetEntry } from '../text/target.js';
import { quote } from '../text/words.js';
import { kindOf } from './board.js';

const NO_BOARD = new Names<Creature>([]);

/** The kinds on a board, each as the bestiary has it if it does. What a GM gave one group is not the kind's. */
export function kindsOn(book: Rulebook, board: readonly Group[]): Names<Creature> {
  if (board.length === 0) return NO_BOARD;
  const kinds = groupedBy(board, kindOf).map(([{ creature }]) => {
    const known = book.creatures.exact(creature.name);
    return known?.name === creature.name ? known : { ...creature, resistance: NO_RESISTANCE };
  });
  return new Names(kinds, creatureSpellings);
}

/** A creature that is known by its Hit Dice alone, with the name that was typed beside them. */
function madeUp({ name, count }: TargetEntry): Creature {
  if (/^resistance\b|(?:^| )\d+ \p{L}/iu.test(name)) {
    const advice = 'Put a comma between kinds, and give resistance as an option of its own.';
    throw new Refusal(`${quote(name)} does not look like one creature's name. ${advice}`);
  }
  return newCreature(readName(count === 1 ? name : singularOf(name)));
}

export function identify(book: Rulebook, onBoard: Names<Creature>, entry: TargetEntry): Creature {
  const { name, hitDice } = entry;
  if (!hitDice) return findCreature(book, name, onBoard);
  const creature = name
    ? (onBoard.exact(name) ?? book.creatures.exact(name) ?? madeUp(entry))
    : newCreature(`${hitDice.text} HD creature`);
  return { ...creature, hd: Object.fromEntries(RULE_SETS.map(({ id }) => [id, hitDice.text])) };
}

/** What the board keeps stands, and the bestiary fills in what it lacks, such as a row that the house gave later. */
export function withMissingFigures(book: Rulebook, creature: Creature): Creature {
  const now = book.creatures.exact(creature.name);
  return now ? { ...creature, hd: { ...now.hd, ...creature.hd }, row: { ...now.row, ...creature.row } } : creature;
}
