import { numbersFrom } from '../../basics/numbers.js';
import { Refusal, valueOrRefusal } from '../../basics/refusal.js';
import type { Die } from '../../engine/dice.js';
import { readCreatureName } from '../../house/fields.js';
import { sentences } from '../../messages/compose.js';
import { t } from '../../messages/message.js';
import { type Creature, nameOf, withTrueName } from '../../model/creature.js';
import type { Group } from '../../model/encounter.js';
import type { Headcount } from '../../model/event.js';
import type { NamedRoll } from '../../model/gathering.js';
import type { EncounterPart, Room } from '../../model/room.js';
import { nameKey } from '../../parsing/name-key.js';
import { pluralOf } from '../../parsing/plurals.js';
import { requireResistance } from '../../rules/features.js';
import { requirePlayable } from '../../rules/playable.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { describesSecrets } from '../../secrecy/options.js';
import { requireMayHide } from '../../secrecy/stats.js';
import { followsHidden } from '../../secrecy/surprises.js';
import type { Session } from '../session.js';
import { AT_MOST } from '../targets/dice-counts.js';
import { inputOf, readInput, type TargetInput } from '../targets/input.js';
import { resolveNewcomers, storedFormOf } from '../targets/targets.js';
import { headcountsOf, wholeGroups, withResistance } from './board.js';
import { type BoardChange, recordChange } from './encounter.js';
import { EMPTY_GM_BOARD, type GmBoard, gmBoardOf, lurkingHeadcounts, type MoveResult, makeMove } from './gm-board.js';

/** Typing `none` takes a disguise off again. */
export function applyDisguise(book: Rulebook, creature: Creature, typed: string | undefined): Creature {
  if (typed === undefined) return creature;
  const { truly: _, ...plain } = withTrueName(creature);
  if (nameKey(typed) === 'none') return plain;
  const name = readCreatureName(book, typed);
  const { also: _names, rating: _rating, gender: _gender, ...unnamed } = plain;
  const { plural = pluralOf(name), gender } = book.creatures.named(name) ?? {};
  return {
    ...unnamed,
    name,
    plural,
    ...(gender && { gender }),
    truly: nameOf(plain),
  };
}

/** The groups that parts bring, not yet numbered, and the dice that counted them. */
interface Newcomers {
  groups: Group[];
  rolls: NamedRoll[];
}

/** A part of an encounter, with its target as values. */
type PartInput = Omit<EncounterPart, 'target' | 'mentions'> & { target: TargetInput };

/** A part that has not been read brings nobody, so callers read a room's parts first. */
export const inputsOf = (parts: readonly EncounterPart[]): PartInput[] =>
  parts.flatMap(({ mentions, ...part }) => (mentions ? { ...part, target: inputOf(mentions) } : []));

/** The groups whose stats a new part may copy. An open part never copies a lurker, which players could then detect. */
export const groupsBeside = (
  { board, lurkers }: GmBoard,
  { lurking }: Pick<EncounterPart, 'lurking'>,
): readonly Group[] => (lurking ? [...board, ...lurkers] : board);

function groupsOf(book: Rulebook, present: readonly Group[], part: PartInput, die: Die): Newcomers {
  const { target, resistance, hidden, disguise } = part;
  if (resistance !== undefined) requireResistance(book, resistance);
  const rolls: NamedRoll[] = [];
  const groups = resolveNewcomers(book, present, target, die).map(({ creature, count, countRolls = [] }) => {
    requirePlayable(book, creature);
    const group = requireMayHide(book, {
      creature: applyDisguise(
        book,
        withResistance({ ...creature, followsHouse: true }, resistance, book.rules),
        disguise,
      ),
      hidden: hidden ?? followsHidden(book, present, creature),
      pieces: numbersFrom(1, count).map((number) => ({ number })),
    });
    rolls.push(...countRolls.map((roll) => ({ name: group.creature.name, roll })));
    return group;
  });
  return { groups, rolls };
}

const withRolls = (headcounts: Headcount[], rolls: readonly NamedRoll[]): Headcount[] =>
  headcounts.map((headcount) => {
    const countRolls = rolls.filter(({ name }) => name === headcount.name).map(({ roll }) => roll);
    return countRolls.length > 0 ? { ...headcount, countRolls } : headcount;
  });

export interface Arrivals {
  move: Record<'enter' | 'lurk', Group[]>;
  /** The arrivals as the log names them, once the move has numbered them. */
  headcountsAfter: (after: MoveResult) => Headcount[];
}

/** Who enters and who lurks when these parts are added to `gmBoard`. */
export function planArrivals(book: Rulebook, gmBoard: GmBoard, parts: readonly PartInput[], die: Die): Arrivals {
  const open: Newcomers = { groups: [], rolls: [] };
  const lurking: Newcomers = { groups: [], rolls: [] };
  for (const part of parts) {
    const soFar = { board: [...gmBoard.board, ...open.groups], lurkers: [...gmBoard.lurkers, ...lurking.groups] };
    const { groups, rolls } = groupsOf(book, groupsBeside(soFar, part), part, die);
    const side = part.lurking ? lurking : open;
    side.groups.push(...groups);
    side.rolls.push(...rolls);
  }
  return {
    move: { enter: open.groups, lurk: lurking.groups },
    headcountsAfter: ({ entered, lurked }): Headcount[] => [
      ...withRolls(headcountsOf(wholeGroups(entered)), open.rolls),
      ...withRolls(lurkingHeadcounts(wholeGroups(lurked)), lurking.rolls),
    ],
  };
}

/**
 * A change of game or of house can leave a part of a room unplayable. If `work` refuses, this adds how to mend the
 * room.
 */
export function blamingRoom<Result>({ name }: Room, work: () => Result): Result {
  const result = valueOrRefusal(work);
  if (!(result instanceof Refusal)) return result;
  throw new Refusal(sentences(t('encounter.unplayableRoom', { name }), result.text));
}

/** What these parts would put on a board, by default an empty one, if their dice all came up highest. */
export const largestMove = (
  book: Rulebook,
  parts: readonly EncounterPart[],
  gmBoard = EMPTY_GM_BOARD,
): Arrivals['move'] => planArrivals(book, gmBoard, inputsOf(parts), AT_MOST).move;

/** Reads a part that was typed for a room, or is in a file. It may name the creatures that the `earlier` parts bring. */
export function readPart(book: Rulebook, earlier: Arrivals['move'], part: EncounterPart): EncounterPart {
  const present = groupsBeside({ board: earlier.enter, lurkers: earlier.lurk }, part);
  const target = readInput(book, present, part.target);
  // A missing count can be asked for now, and not once the room starts.
  resolveNewcomers(book, present, target, AT_MOST);
  const mentions = storedFormOf(book, present, target, 'newcomers');
  return mentions === 'all' ? part : { ...part, mentions };
}

export function addCreatures(session: Session, part: PartInput): BoardChange & { added: Creature[] } {
  const { book } = session;
  const gmBoard = gmBoardOf(session);
  const { move, headcountsAfter } = planArrivals(book, gmBoard, [part], session.die);
  const headcounts = headcountsAfter(makeMove(session, gmBoard, move, true));
  return {
    added: [...move.enter, ...move.lurk].map(({ creature }) => creature),
    action: recordChange(session, { type: 'add', headcounts }),
    isPrivate: describesSecrets(
      book,
      [...move.enter, ...move.lurk].map((group) => ({ group, lurks: move.lurk.includes(group) })),
    ),
  };
}
