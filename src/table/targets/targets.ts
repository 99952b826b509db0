import { groupedBy } from '../../basics/grouping.js';
import { checkedCreatures, LIMITS } from '../../basics/limits.js';
import { totalCount } from '../../basics/numbers.js';
import { Refusal } from '../../basics/refusal.js';
import type { Die } from '../../engine/dice.js';
import type { KnownStats, StatName } from '../../engine/situation.js';
import { allOf } from '../../messages/compose.js';
import { t } from '../../messages/message.js';
import { type Creature, withStats } from '../../model/creature.js';
import type { Group, Piece } from '../../model/encounter.js';
import type { CountRoll } from '../../model/event.js';
import type { NamedRoll } from '../../model/gathering.js';
import type { StoredTarget } from '../../model/stored-target.js';
import { hasAmount, type Mention } from '../../parsing/target/mention.js';
import { nameText, pluralText } from '../../rules/creature-names.js';
import { withHouseStats } from '../../rules/house-stats.js';
import type { CheckAdvantage, Opponents } from '../../rules/planning.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { statsOf } from '../../rules/stats.js';
import { withPrintedStats } from '../../rules/supplements.js';
import { isHidden } from '../../secrecy/stats.js';
import { inOrder, type PieceSelection, piecesWhere } from '../encounters/board.js';
import { checkAdvantageIn } from './check-advantage.js';
import { AT_MOST } from './dice-counts.js';
import { typedStats } from './identify.js';
import { inputOf, type TargetInput } from './input.js';
import {
  CountNeeded,
  findMentions,
  type IdentifiedMention,
  lacksCount,
  meansSeveral,
  storedMentionOf,
  type TargetScope,
  withoutTypingMarks,
} from './mentions.js';
import { filterAmong, ON_THE_BOARD, type PieceFilter, piecesIn, STANDING, TRIABLE } from './piece-filters.js';
import { whichOne, whyUnpicked } from './unpicked.js';

/** Creatures that a target names. */
export interface TargetLine extends Opponents {
  /** The creatures' pieces, if they are on the board. */
  selection?: PieceSelection;
  /** Set for a lone plural with no number. Rules that need a count ask this question. */
  uncounted?: CountNeeded;
  /** The dice that said how many. */
  countRolls?: CountRoll[];
  /** The stats that the target gives to creatures on the board, apart from any that only repeat a visible value. */
  restated?: StatName[];
  /** What the whole target says of the cleric's own check. */
  check?: CheckAdvantage;
}

const lineOf = (book: Rulebook, selection: PieceSelection): TargetLine => ({
  selection,
  creature: withHouseStats(book, selection.group.creature),
  count: selection.pieces.length,
});

/** The number in a resistance or in Hit Dice, which is all that is compared. */
const amountOf = (value: KnownStats[StatName] = 0): unknown => (typeof value === 'object' ? value.value : value);

/** A hidden stat is never compared, so that what happens next cannot tell whether it was guessed. */
function withTypedStats(book: Rulebook, line: TargetLine, mention: Mention): TargetLine {
  const typed = typedStats(book, mention);
  const used = book.rules.procedure.stats.filter((stat) => typed[stat]);
  if (used.length === 0) return line;
  const creature = withStats(line.creature, withPrintedStats(book.rules, line.creature, typed));
  const [was, now] = [statsOf(book, line.creature), statsOf(book, creature)];
  const restated = isHidden(book, line.creature, line.selection?.group)
    ? used
    : used.filter((stat) => amountOf(was[stat]) !== amountOf(now[stat]));
  return restated.length > 0 ? { ...line, creature, restated } : line;
}

/** A rolled count picks as many creatures as there are, since a refusal would only have the dice rolled again. */
function pick(found: IdentifiedMention, asked: PieceFilter, taken: Set<Piece>): PieceSelection[] {
  const { mention, creature, groups, roll } = found;
  const filter = filterAmong(groups, asked, mention.numbers !== undefined);
  const free = piecesIn(groups, filter).filter((piece) => !taken.has(piece));
  const isOne = filter.singular !== undefined && !hasAmount(mention) && !meansSeveral(found);
  if (isOne && filter.singular === 'asks' && free.length > 1) throw whichOne(found, free);
  const numbers = mention.numbers && new Set(mention.numbers);
  const wanted = numbers?.size ?? mention.count ?? Math.min(free.length, isOne ? 1 : (roll?.total ?? free.length));
  const chosen = new Set(free.filter(({ number }) => numbers?.has(number) ?? true).slice(0, wanted));
  if (chosen.size === 0 || chosen.size < wanted)
    throw new Refusal(whyUnpicked(mention, creature, filter, { kind: piecesIn(groups, ON_THE_BOARD), free }));
  for (const piece of chosen) taken.add(piece);
  return piecesWhere(groups, (piece) => chosen.has(piece));
}

function offBoard(found: IdentifiedMention): TargetLine {
  const { mention, creature, roll } = found;
  if (mention.numbers) {
    throw new Refusal(t('picking.numbersOffBoard', { plural: pluralText(creature) }));
  }
  if (lacksCount(found)) return { creature, count: LIMITS.creatures, uncounted: new CountNeeded(found) };
  return { creature, count: roll?.total ?? mention.count ?? 1 };
}

/** Merges lines of the same creature, unless another line stands between them in a game where order matters. */
function withoutRepeats({ rules }: Rulebook, targetLines: readonly TargetLine[]): TargetLine[] {
  checkedCreatures('a target', totalCount(targetLines));
  if (targetLines.length < 2) return [...targetLines];
  const lines: { line: TargetLine; key: string }[] = [];
  for (const next of targetLines) {
    // Each of up to 100 lines is compared with all before it, which is far quicker as text.
    const key = JSON.stringify([next.creature, next.restated]);
    const same = (rules.procedure.has.nearestFirst ? lines.slice(-1) : lines).find(
      (each) => each.key === key && each.line.selection?.group === next.selection?.group,
    )?.line;
    if (!same) {
      lines.push({ key, line: { ...next } });
      continue;
    }
    same.count += next.count;
    if (next.countRolls) same.countRolls = [...(same.countRolls ?? []), ...next.countRolls];
    if (same.selection && next.selection)
      same.selection = { ...same.selection, pieces: inOrder([...same.selection.pieces, ...next.selection.pieces]) };
  }
  return lines.map(({ line }) => line);
}

function aimAt(book: Rulebook, all: readonly IdentifiedMention[], filter: PieceFilter): TargetLine[] {
  const taken = new Set<Piece>();
  const targetLines = all.flatMap((found) => {
    const lines =
      found.groups.length > 0
        ? pick(found, filter, taken).map((picked) => withTypedStats(book, lineOf(book, picked), found.mention))
        : [offBoard(found)];
    return lines.map((line, index) => (found.roll && index === 0 ? { ...line, countRolls: [found.roll] } : line));
  });
  return withoutRepeats(book, targetLines);
}

/**
 * An exception may name creatures that are already out of the fight. An exception with a count prefers creatures that
 * pass the filter.
 */
function withoutExcepted(
  targetLines: TargetLine[],
  excepted: readonly IdentifiedMention[],
  filter: PieceFilter,
): TargetLine[] {
  if (excepted.length === 0) return targetLines;
  const leftOut = new Set<Piece>();
  for (const found of excepted) {
    const isCounted = !found.mention.numbers && hasAmount(found.mention) && piecesIn(found.groups, filter).length > 0;
    pick(found, isCounted ? filter : ON_THE_BOARD, leftOut);
  }
  return targetLines.flatMap((line) => {
    if (!line.selection) return line;
    const pieces = line.selection.pieces.filter((piece) => !leftOut.has(piece));
    return pieces.length > 0 ? { ...line, count: pieces.length, selection: { ...line.selection, pieces } } : [];
  });
}

/**
 * Matches a target to the board and the bestiary. `filter` picks among creatures on the board. Without `die`, a count
 * in dice asks the user how many.
 */
export function resolveTarget(
  book: Rulebook,
  board: readonly Group[],
  target: TargetInput,
  filter: PieceFilter,
  die?: Die,
  scope?: TargetScope,
): TargetLine[] {
  const found = findMentions(book, board, target, die, scope);
  const mentions = found === 'all' ? [] : found;
  const check =
    target.check ??
    checkAdvantageIn(
      book,
      mentions.map(({ mention }) => mention),
    );
  const included = mentions.filter(({ mention }) => !mention.isExcepted);
  const excepted = mentions.filter(({ mention }) => mention.isExcepted);
  const targetLines =
    included.length > 0
      ? aimAt(book, included, filter)
      : piecesWhere(board, filter.inAll ?? filter.has).map((picked) => lineOf(book, picked));
  const rest = withoutExcepted(targetLines, excepted, filter);
  if (rest.length > 0) return check ? rest.map((line) => ({ ...line, check })) : rest;
  if (targetLines.length > 0) throw new Refusal(t('picking.nothingLeft'));
  if (board.length > 0) throw new Refusal(t('picking.nothingIs', { state: filter.state }));
  throw new Refusal(t('picking.allOfEmptyBoard'));
}

/** New creatures for the board. A kind that only the board knows, such as a Bog Lord, can be named again. */
export function resolveNewcomers(
  book: Rulebook,
  board: readonly Group[],
  target: TargetInput,
  die?: Die,
): TargetLine[] {
  const found = findMentions(book, board, target, die, 'newcomers');
  if (found === 'all') throw new Refusal(t('picking.allAsNewcomers'));
  const targetLines = aimAt(book, found, STANDING);
  requireCounted(targetLines);
  return targetLines;
}

/** Turns a target into the stored target that rooms and gatherings keep, with its dice not yet rolled. */
export function storedFormOf(
  book: Rulebook,
  board: readonly Group[],
  target: TargetInput,
  scope?: TargetScope,
): StoredTarget | 'all' {
  const found = findMentions(book, board, target, AT_MOST, scope);
  return found === 'all' ? found : found.map((each) => storedMentionOf(book, each));
}

/** Rolls a target's dice once and for all, and puts the numbers in their place. */
export function withDiceRolled(
  book: Rulebook,
  board: readonly Group[],
  target: StoredTarget | 'all',
  die: Die,
): { target: StoredTarget | 'all'; rolls: NamedRoll[] } {
  const found = findMentions(book, board, inputOf(target), die);
  if (found === 'all') return { target, rolls: [] };
  const counted = found.map(({ mention, groups, roll }) => {
    const { dice: _, ...kept } = withoutTypingMarks(mention);
    const most = piecesIn(groups, filterAmong(groups, TRIABLE, false)).length || LIMITS.creatures;
    return roll ? { ...kept, count: Math.min(roll.total, most) } : kept;
  });
  return { target: counted, rolls: found.flatMap(({ creature: { name }, roll }) => (roll ? { name, roll } : [])) };
}

export const offBoardIn = (targetLines: readonly TargetLine[]): Creature[] =>
  targetLines.flatMap(({ selection, creature }) => (selection ? [] : creature));

export function requireCounted(targetLines: readonly TargetLine[]): void {
  if (targetLines[0]?.uncounted) throw targetLines[0].uncounted;
}

/** For commands that work on the board alone. */
export function pickFromBoard(
  book: Rulebook,
  board: readonly Group[],
  target: TargetInput,
  filter: PieceFilter,
  die?: Die,
): PieceSelection[] {
  if (board.length === 0) throw new Refusal(t('picking.emptyBoard'));
  return resolveTarget(book, board, target, filter, die, 'board').map(({ selection, creature }) => {
    if (selection) return selection;
    const kinds = allOf(groupedBy(board, ({ creature }) => creature.name).map(([{ creature }]) => nameText(creature)));
    throw new Refusal(t('picking.notOnBoard', { plural: pluralText(creature), kinds }));
  });
}
