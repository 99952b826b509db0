// Which creature an entry of a target means.

import { groupedBy } from '../basics/grouping.js';
import { Refusal } from '../basics/refusal.js';
import { quote } from '../basics/words.js';
import type { Creature } from '../model/creature.js';
import type { Group } from '../model/encounter.js';
import { creatureSpellings, NO_RESISTANCE, newCreature } from '../rules/bestiary.js';
import { RULE_SETS } from '../rules/built-in.js';
import { findCreature } from '../rules/planning.js';
import type { Rulebook } from '../rules/rulebook.js';
import { Names, readName } from '../text/names.js';
import { singularOf } from '../text/plurals.js';
import type { Mention } from '../text/target.js';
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
function madeUp({ name, count }: Mention): Creature {
  if (/^resistance\b|(?:^| )\d+ \p{L}/iu.test(name)) {
    const advice = 'Put a comma between kinds, and give resistance as an option of its own.';
    throw new Refusal(`${quote(name)} does not look like one creature's name. ${advice}`);
  }
  return newCreature(readName(count === 1 ? name : singularOf(name)));
}

export function identify(book: Rulebook, onBoard: Names<Creature>, entry: Mention): Creature {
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
