import { type Creature, creatureSpellings, newCreature } from '../house/bestiary.js';
import { RULE_SETS } from '../house/built-in.js';
import { type Foes, findCreature } from '../house/planning.js';
import type { Rulebook } from '../house/rulebook.js';
import type { Group, Piece } from '../store/encounters.js';
import { LIMITS } from '../text/limits.js';
import { Names, nameKey, readName } from '../text/names.js';
import { isPluralOf, singularOf } from '../text/plurals.js';
import { Refusal } from '../text/refusal.js';
import { readTarget, type TargetEntry } from '../text/target.js';
import { allOf, counted, numberRuns } from '../text/words.js';
import { byKind, inOrder, kindOf, type Picked, piecesWhere, requireWithinLimits } from './board.js';

/** Creatures that a target names. */
export interface Aimed extends Foes {
  /** Where they are on the board, if they are. */
  picked?: Picked;
  /** A plural with no number. */
  uncounted?: true;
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
  constructor(readonly plural: string) {
    super(`How many ${plural}? Pick a number, or give any number in the target, as in “30 ${plural}”.`);
  }
}

const boardNames = (board: readonly Group[]): Names<Creature> =>
  new Names(
    byKind(board, kindOf).map(([{ creature }]) => creature),
    creatureSpellings,
  );

const NO_BOARD = boardNames([]);

function identify(book: Rulebook, onBoard: Names<Creature>, { name, count, hitDice }: TargetEntry): Creature {
  if (!hitDice) return findCreature(book, name, onBoard);

  const bare = `${hitDice.text} HD creature`;
  const known = name ? (onBoard.exact(name) ?? book.creatures.exact(name)) : undefined;
  const creature = known ?? newCreature(name ? readName((count ?? 1) > 1 ? singularOf(name) : name) : bare);
  return { ...creature, hd: Object.fromEntries(RULE_SETS.map(({ id }) => [id, hitDice.text])) };
}

/** What the board keeps stands, and the bestiary fills in what it lacks, such as a row that the house gave later. */
export function withMissingFigures(book: Rulebook, creature: Creature): Creature {
  const now = book.creatures.exact(creature.name);
  return now ? { ...creature, hd: { ...now.hd, ...creature.hd }, row: { ...now.row, ...creature.row } } : creature;
}

function whatStands(groups: readonly Group[], pool: Pool, { name, plural }: Creature): string {
  const numbers = inOrder(groups.flatMap(({ pieces }) => pieces.filter(pool.has))).map(({ number }) => number);
  if (numbers.length === 0) return `No ${plural} are ${pool.state}. See /encounter show.`;
  const verb = numbers.length === 1 ? 'is' : 'are';
  return `Only ${counted(numbers.length, name, plural)} ${verb} ${pool.state}: ${numberRuns(numbers)}.`;
}

function pick(
  groups: readonly Group[],
  entry: TargetEntry,
  creature: Creature,
  pool: Pool,
  taken: Set<Piece>,
): Picked[] {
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
const groupsFor = (book: Rulebook, board: readonly Group[], creature: Creature, { hitDice }: TargetEntry): Group[] =>
  board.filter(
    (group) =>
      kindOf(group) === nameKey(creature.name) &&
      (!hitDice ||
        group.hidden ||
        book.settings.numbers === 'hidden' ||
        (group.creature.hd[book.rules.id] ?? hitDice.text) === hitDice.text),
  );

const aimedAt = (book: Rulebook, picked: Picked): Aimed => ({
  picked,
  creature: withMissingFigures(book, picked.group.creature),
  count: picked.pieces.length,
});

function offBoard(creature: Creature, { name, count, numbers }: TargetEntry, entries: number): Aimed {
  const { plural } = creature;
  if (numbers) throw new Refusal(`Only creatures on the board have numbers. Give a count, as in “2 ${plural}”.`);
  if (count !== undefined || !isPluralOf(name, creature.name)) return { creature, count: count ?? 1 };
  if (entries === 1) return { creature, count: LIMITS.creatures, uncounted: true };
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

  const onBoard = board.length > 0 ? boardNames(board) : NO_BOARD;
  const taken = new Set<Piece>();
  const kinds = new Set<string>();
  const aimed = target.flatMap((entry): Aimed[] => {
    const creature = identify(book, onBoard, entry);
    requireWithinLimits('a target', 0, kinds.add(creature.name).size);
    const groups = groupsFor(book, board, creature, entry);
    if (groups.length > 0) return pick(groups, entry, creature, pool, taken).map((picked) => aimedAt(book, picked));
    return [offBoard(creature, entry, target.length)];
  });
  requireWithinLimits(
    'a target',
    aimed.reduce((total, { count }) => total + count, 0),
    kinds.size,
  );
  return aimed;
}

/** New creatures for the board. A kind that only the board knows, such as a Bog Lord, can be named again. */
export function resolveNewcomers(book: Rulebook, board: readonly Group[], text: string): Aimed[] {
  const strangers = board.filter(({ creature }) => !book.creatures.exact(creature.name));
  const target = readTarget(text);
  if (target === 'all') throw new Refusal('“all” means the board. Name the creatures to add, as in “6 skeletons”.');
  const aimed = target.map((entry) => offBoard(identify(book, boardNames(strangers), entry), entry, target.length));
  requireCounted(aimed);
  return aimed;
}

export function requireCounted(aimed: readonly Aimed[]): void {
  if (aimed[0]?.uncounted) throw new CountNeeded(aimed[0].creature.plural);
}

/** For commands that work on the board alone. */
export function pickFromBoard(book: Rulebook, board: readonly Group[], text: string, pool: Pool): Picked[] {
  return resolveTarget(book, board, text, pool).map(({ picked, creature }) => {
    if (picked) return picked;
    const there =
      board.length > 0 ? `It has ${allOf([...new Set(board.map((group) => group.creature.plural))])}` : 'It is empty';
    throw new Refusal(`No such ${creature.plural} are on the board. ${there}.`);
  });
}
