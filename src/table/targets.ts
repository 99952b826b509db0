import { isDeepStrictEqual } from 'node:util';
import { checkedCreatures, checkKinds, LIMITS } from '../basics/limits.js';
import { numbersBetween, totalCount } from '../basics/numbers.js';
import { Question } from '../basics/question.js';
import { Refusal } from '../basics/refusal.js';
import { allOf, quote } from '../basics/words.js';
import type { Die } from '../engine/dice.js';
import { highest, lowest } from '../engine/dice.js';
import type { Creature } from '../model/creature.js';
import type { CountRoll } from '../model/deed.js';
import type { Group, Piece } from '../model/encounter.js';
import type { NamedRoll } from '../model/gathering.js';
import { isPluralFor } from '../rules/bestiary.js';
import { figuresOf } from '../rules/figures.js';
import { kindOf } from '../rules/kinds.js';
import type { Faced } from '../rules/planning.js';
import type { Rulebook } from '../rules/rulebook.js';
import { isHidden } from '../secrecy/figures.js';
import type { Names } from '../text/names.js';
import { ANY_FEW } from '../text/target/counts.js';
import type { Mention } from '../text/target/mention.js';
import { aroundCount, hasAmount } from '../text/target/mention.js';
import { readTarget } from '../text/target.js';
import type { Picked } from './board.js';
import { inOrder, piecesWhere } from './board.js';
import { rollCount } from './dice-counts.js';
import { identify, kindsOn, vocabularyOf, withMissingFigures } from './identify.js';
import type { Pool } from './pools.js';
import { ON_THE_BOARD, piecesIn, STANDING, whichOne } from './pools.js';
import { whyUnpicked } from './unpicked.js';

/** Creatures that a target names. */
export interface Aimed extends Faced {
  /** Where they are on the board, if they are. */
  picked?: Picked;
  /** A lone plural with no number. Rules that need one ask this. */
  uncounted?: CountNeeded;
  /** The dice that said how many. */
  countRolls?: CountRoll[];
}

/** A mention, with the creature that it means and that kind's groups on the board. */
interface Found {
  mention: Mention;
  creature: Creature;
  groups: Group[];
  roll?: CountRoll;
}

export class CountNeeded extends Question {
  readonly foes: string;

  constructor(text: string, { mention, creature: { plural } }: Found) {
    const { dice, between, countAt } = mention;
    const [least, most] = between ?? (dice ? [lowest(dice), highest(dice)] : ANY_FEW);
    const cause = dice ? ` ${quote(text.slice(countAt.start, countAt.end))} is rolled only when it is acted on.` : '';
    super(
      `How many ${plural}?${cause} Pick a number, or give any number in the target, as in “${most} ${plural}”.`,
      { option: 'target', around: aroundCount(text, mention) },
      { placeholder: 'How many?', numbers: numbersBetween(least, most) },
    );
    this.foes = plural;
  }
}

/** Typed Hit Dice are not compared with a hidden group's, which would let a player guess them. */
function groupsFor(book: Rulebook, board: readonly Group[], creature: Creature, { hitDice }: Mention): Group[] {
  return board.filter((group) => {
    if (kindOf(group) !== kindOf({ creature })) return false;
    const own = hitDice && !isHidden(book, group.creature, group) && figuresOf(book, group.creature).hd;
    return !own || (own.whole === hitDice.whole && own.special === hitDice.special);
  });
}

const aimedAt = (book: Rulebook, picked: Picked): Aimed => ({
  picked,
  creature: withMissingFigures(book, picked.group.creature),
  count: picked.pieces.length,
});

const meansSeveral = ({ mention, creature }: Found): boolean =>
  mention.isSeveral ?? isPluralFor(mention.name, creature);

const lacksCount = (found: Found): boolean =>
  found.groups.length === 0 && !hasAmount(found.mention) && meansSeveral(found);

/** Dice pick as many as they can: a refusal would only have them rolled again. */
function pick(text: string, found: Found, pool: Pool, taken: Set<Piece>): Picked[] {
  const { mention, creature, groups, roll } = found;
  const free = piecesIn(groups, pool).filter((piece) => !taken.has(piece));
  const isOne = pool.singular !== undefined && !hasAmount(mention) && !meansSeveral(found);
  if (isOne && pool.singular === 'asks' && free.length > 1) throw whichOne(text, mention, creature, free);
  const numbers = mention.numbers && new Set(mention.numbers);
  const wanted = numbers?.size ?? mention.count ?? Math.min(free.length, isOne ? 1 : (roll?.total ?? free.length));
  const chosen = new Set(free.filter(({ number }) => numbers?.has(number) ?? true).slice(0, wanted));
  if (chosen.size === 0 || chosen.size < wanted)
    throw new Refusal(whyUnpicked(mention, creature, pool, { kind: piecesIn(groups, ON_THE_BOARD), free }));
  for (const piece of chosen) taken.add(piece);
  return piecesWhere(groups, (piece) => chosen.has(piece));
}

function offBoard(text: string, found: Found): Aimed {
  const { mention, creature, roll } = found;
  if (mention.numbers) {
    throw new Refusal(`Only creatures on the board have numbers. Give a count, as in “2 ${creature.plural}”.`);
  }
  if (lacksCount(found)) return { creature, count: LIMITS.creatures, uncounted: new CountNeeded(text, found) };
  return { creature, count: roll?.total ?? mention.count ?? 1 };
}

/** Asks for any count that is missing, and only then rolls. */
function find(
  book: Rulebook,
  { text, mentions }: { text: string; mentions: Mention[] },
  onBoard: Names<Creature>,
  board: readonly Group[],
  die?: Die,
): Found[] {
  const kinds = new Set<string>();
  const all = mentions.map((mention): Found => {
    const creature = identify(book, onBoard, mention);
    checkKinds('a target', kinds.add(creature.name).size);
    return { mention, creature, groups: groupsFor(book, board, creature, mention) };
  });
  const open = all.find(
    (found) => found.mention.between || (found.mention.dice && !die) || (all.length > 1 && lacksCount(found)),
  );
  if (open) throw new CountNeeded(text, open);
  return all.map((found) => {
    const formula = found.mention.dice;
    return formula && die ? { ...found, roll: rollCount(formula, die) } : found;
  });
}

/** The same kind given twice is one line, unless another stands between them and the order matters. */
function withoutRepeats({ rules }: Rulebook, aimed: readonly Aimed[]): Aimed[] {
  const lines: Aimed[] = [];
  for (const next of aimed) {
    const same = (rules.procedure.has.nearestFirst ? lines.slice(-1) : lines).find(
      ({ creature, picked }) => picked?.group === next.picked?.group && isDeepStrictEqual(creature, next.creature),
    );
    if (!same) {
      lines.push({ ...next });
      continue;
    }
    same.count += next.count;
    if (next.countRolls) same.countRolls = [...(same.countRolls ?? []), ...next.countRolls];
    if (same.picked && next.picked)
      same.picked = { ...same.picked, pieces: inOrder([...same.picked.pieces, ...next.picked.pieces]) };
  }
  checkedCreatures('a target', totalCount(lines));
  return lines;
}

function aimAt(book: Rulebook, text: string, all: readonly Found[], pool: Pool): Aimed[] {
  const taken = new Set<Piece>();
  const aimed = all.flatMap((found) => {
    const lines =
      found.groups.length > 0
        ? pick(text, found, pool, taken).map((picked) => aimedAt(book, picked))
        : [offBoard(text, found)];
    return lines.map((line, place) => (found.roll && place === 0 ? { ...line, countRolls: [found.roll] } : line));
  });
  return withoutRepeats(book, aimed);
}

/** Reads a target against the board and the bestiary. Kinds on the board are picked from `pool`. Without `die`, dice ask how many. */
export function resolveTarget(book: Rulebook, board: readonly Group[], typed: string, pool: Pool, die?: Die): Aimed[] {
  const onBoard = kindsOn(book, board);
  const { text, mentions } = readTarget(typed, vocabularyOf(book, onBoard));
  if (mentions !== 'all') return aimAt(book, text, find(book, { text, mentions }, onBoard, board, die), pool);
  const all = piecesWhere(board, pool.has);
  if (all.length > 0) return all.map((picked) => aimedAt(book, picked));
  if (board.length > 0) throw new Refusal(`Nothing on the board is ${pool.state}. See /encounter show.`);
  throw new Refusal('“all” means the board, and it is empty. Name the creatures, or have a GM /encounter add some.');
}

/** New creatures for the board. A kind that only the board knows, such as a Bog Lord, can be named again. */
export function resolveNewcomers(book: Rulebook, board: readonly Group[], typed: string, die?: Die): Aimed[] {
  const onBoard = kindsOn(book, board);
  const { text, mentions } = readTarget(typed, vocabularyOf(book, onBoard));
  if (mentions === 'all') throw new Refusal('“all” means the board. Name the creatures to add, as in “6 skeletons”.');
  const aimed = aimAt(book, text, find(book, { text, mentions }, onBoard, [], die), STANDING);
  requireCounted(aimed);
  return aimed;
}

/** Rolls a target's dice once and for all, and gives its text with the numbers in their place. */
export function withDiceRolled(
  book: Rulebook,
  board: readonly Group[],
  typed: string,
  die: Die,
): { target: string; rolls: NamedRoll[] } {
  const onBoard = kindsOn(book, board);
  const { text, mentions } = readTarget(typed, vocabularyOf(book, onBoard));
  const all = mentions === 'all' ? [] : find(book, { text, mentions }, onBoard, board, die);
  // From the end, so that the places of earlier counts stay true.
  const target = all.reduceRight((later, { mention, groups, roll }) => {
    const most = piecesIn(groups, STANDING).length || LIMITS.creatures;
    return roll ? aroundCount(later, mention).join(`${Math.min(roll.total, most)}`) : later;
  }, text);
  return { target, rolls: all.flatMap(({ creature: { name }, roll }) => (roll ? { name, roll } : [])) };
}

export function requireCounted(aimed: readonly Aimed[]): void {
  if (aimed[0]?.uncounted) throw aimed[0].uncounted;
}

/** For commands that work on the board alone. */
export function pickFromBoard(book: Rulebook, board: readonly Group[], text: string, pool: Pool, die?: Die): Picked[] {
  if (board.length === 0) throw new Refusal('The board is empty. Fill it with /encounter add.');
  return resolveTarget(book, board, text, pool, die).map(({ picked, creature }) => {
    if (picked) return picked;
    const there = `The kinds there: ${allOf([...new Set(board.map((group) => group.creature.name))])}`;
    throw new Refusal(`No such ${creature.plural} are on the board. ${there}.`);
  });
}
