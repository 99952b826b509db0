import { checkedCreatures, checkKinds, LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { allOf, numberRuns } from '../basics/words.js';
import { sum } from '../engine/dice.js';
import type { Creature } from '../model/creature.js';
import type { Group, Piece } from '../model/encounter.js';
import { hitDiceOf } from '../rules/figures.js';
import type { Foes } from '../rules/planning.js';
import type { Rulebook } from '../rules/rulebook.js';
import { isPluralOf } from '../text/plurals.js';
import { type Mention, readTarget } from '../text/target.js';
import { inOrder, isHidden, kindOf, type Picked, piecesWhere } from './board.js';
import { identify, kindsOn, withMissingFigures } from './identify.js';

/** Creatures that a target names. */
export interface Aimed extends Foes {
  /** Where they are on the board, if they are. */
  picked?: Picked;
  /** A plural with no number, as a target that lacks only that. */
  uncounted?: string;
}

/** Which creatures on the board a command picks among. */
export interface Pool {
  has: (piece: Piece) => boolean;
  /** Completes “2 skeletons are…”. */
  state: string;
  /** A singular with no number means one of the kind rather than all. */
  singularIsOne?: true;
}

export const STANDING: Pool = { has: ({ effect }) => !effect, state: 'standing' };
export const ON_THE_BOARD: Pool = { has: () => true, state: 'on the board' };
export const AFFECTED: Pool = {
  has: ({ effect }) => effect !== undefined && !effect.gone,
  state: 'turned or held',
  singularIsOne: true,
};

/** The target is a lone plural, and these rules need to know how many. */
export class CountNeeded extends Refusal {
  /** `foes` makes a whole target with a number before it. */
  constructor(readonly foes: string) {
    super(`How many ${foes}? Pick a number, or give any number in the target, as in “30 ${foes}”.`);
  }
}

function whatStands(groups: readonly Group[], pool: Pool, { name, plural }: Creature): string {
  const numbers = inOrder(groups.flatMap(({ pieces }) => pieces.filter(pool.has))).map(({ number }) => number);
  if (numbers.length === 0) return `No ${plural} are ${pool.state}. See /encounter show.`;
  const [who, verb] = numbers.length === 1 ? [name, 'is'] : [plural, 'are'];
  return `Of that kind, only ${who} ${numberRuns(numbers)} ${verb} ${pool.state}: ${numbers.length} in all.`;
}

function pick(groups: readonly Group[], entry: Mention, creature: Creature, pool: Pool, taken: Set<Piece>): Picked[] {
  const free = inOrder(groups.flatMap(({ pieces }) => pieces.filter((piece) => pool.has(piece) && !taken.has(piece))));
  const numbers = entry.numbers && new Set(entry.numbers);
  const isOne = pool.singularIsOne && !isPluralOf(entry.name, creature.name);
  const wanted = numbers?.size ?? entry.count ?? (isOne ? 1 : free.length);
  const chosen = new Set(free.filter(({ number }) => numbers?.has(number) ?? true).slice(0, wanted));
  if (chosen.size === 0 || chosen.size < wanted) throw new Refusal(whatStands(groups, pool, creature));
  for (const piece of chosen) taken.add(piece);
  return piecesWhere(groups, (piece) => chosen.has(piece));
}

/** Typed Hit Dice are not compared with a hidden group's, which would let a player guess them. */
function groupsFor(book: Rulebook, board: readonly Group[], creature: Creature, { hitDice }: Mention): Group[] {
  return board.filter((group) => {
    if (kindOf(group) !== kindOf({ creature })) return false;
    const own = hitDice && !isHidden(book, group) && hitDiceOf(book.rules, group.creature);
    return !own || (own.whole === hitDice.whole && own.special === hitDice.special);
  });
}

const aimedAt = (book: Rulebook, picked: Picked): Aimed => ({
  picked,
  creature: withMissingFigures(book, picked.group.creature),
  count: picked.pieces.length,
});

function offBoard(creature: Creature, { name, count, numbers, hitDice }: Mention, entries: number): Aimed {
  const { plural } = creature;
  if (numbers) throw new Refusal(`Only creatures on the board have numbers. Give a count, as in “2 ${plural}”.`);
  if (count !== undefined || !isPluralOf(name, creature.name)) return { creature, count: count ?? 1 };
  if (entries === 1)
    return { creature, count: LIMITS.creatures, uncounted: hitDice ? `${plural} (${hitDice.text} HD)` : plural };
  throw new Refusal(`How many ${plural}? In a mixed group each needs a number, as in “2 ${plural}”.`);
}

/** Reads a target against the board and the bestiary. Kinds on the board are picked from `pool`. */
export function resolveTarget(book: Rulebook, board: readonly Group[], text: string, pool: Pool): Aimed[] {
  const target = readTarget(text);
  if (target === 'all') {
    const all = piecesWhere(board, pool.has);
    if (all.length > 0) return all.map((picked) => aimedAt(book, picked));
    const cause = board.length > 0 ? `no creature there is ${pool.state}` : 'it is empty';
    throw new Refusal(`“all” means the board, and ${cause}. Name the creatures, or have a GM /encounter add some.`);
  }

  const onBoard = kindsOn(book, board);
  const taken = new Set<Piece>();
  const kinds = new Set<string>();
  const aimed = target.flatMap((entry): Aimed[] => {
    const creature = identify(book, onBoard, entry);
    checkKinds('a target', kinds.add(creature.name).size);
    const groups = groupsFor(book, board, creature, entry);
    if (groups.length > 0) return pick(groups, entry, creature, pool, taken).map((picked) => aimedAt(book, picked));
    return [offBoard(creature, entry, target.length)];
  });
  checkedCreatures('a target', sum(aimed.map(({ count }) => count)));
  return aimed;
}

/** New creatures for the board. A kind that only the board knows, such as a Bog Lord, can be named again. */
export function resolveNewcomers(book: Rulebook, board: readonly Group[], text: string): Aimed[] {
  const onBoard = kindsOn(book, board);
  const target = readTarget(text);
  if (target === 'all') throw new Refusal('“all” means the board. Name the creatures to add, as in “6 skeletons”.');
  const aimed = target.map((entry) => offBoard(identify(book, onBoard, entry), entry, target.length));
  requireCounted(aimed);
  return aimed;
}

export function requireCounted(aimed: readonly Aimed[]): void {
  if (aimed[0]?.uncounted) throw new CountNeeded(aimed[0].uncounted);
}

/** For commands that work on the board alone. */
export function pickFromBoard(book: Rulebook, board: readonly Group[], text: string, pool: Pool): Picked[] {
  return resolveTarget(book, board, text, pool).map(({ picked, creature }) => {
    if (picked) return picked;
    const there =
      board.length > 0
        ? `The kinds there: ${allOf([...new Set(board.map((group) => group.creature.name))])}`
        : 'It is empty';
    throw new Refusal(`No such ${creature.plural} are on the board. ${there}.`);
  });
}
