// What an attempt leaves on the creatures that it affected.

import { itemAt } from '../../basics/grouping.js';
import { DESTROYED } from '../../engine/damage.js';
import type { AffectedCreatures, Result } from '../../engine/result.js';
import type { Creature } from '../../model/creature.js';
import type { Condition, Group, Piece } from '../../model/encounter.js';
import type { AttemptHeadcount } from '../../model/event.js';
import { conditionOf } from '../../model/outcome.js';
import { conditionOver } from '../../rules/commanding.js';
import { listedAs } from '../../rules/house-stats.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { isAnyHidden } from '../../secrecy/actions.js';
import { isVillain } from '../../secrecy/villains.js';
import { refOf } from '../characters/clerics.js';
import { requireWithinBotLimit } from '../commanded/limits.js';
import { offBoardOf, saveOffBoard } from '../commanded/places.js';
import { withCondition, withPieces } from '../encounters/board.js';
import { type CurrentEncounter, saveEncounter } from '../encounters/encounter.js';
import { withWounds } from '../encounters/wounds.js';
import type { Session } from '../session.js';
import type { Aim } from './aim.js';

function pieceAfter(book: Rulebook, piece: Piece, affected: AffectedCreatures, condition: Condition): Piece {
  const { frees, hitDice, damage, hpLost = 0 } = affected;
  const { until = 0, isCheckHidden } = condition;
  if (hitDice !== undefined)
    return { ...piece, bolstered: { hitDice, until, ...(isCheckHidden && { isCheckHidden }) } };
  const wounded = withWounds(piece, (piece.wounds ?? 0) + hpLost);
  if (damage !== undefined && !condition.gone) return wounded;
  return withCondition(wounded, frees ? undefined : conditionOver(book, piece, condition));
}

/**
 * Damage alone changes nothing on a creature whose hit points are unknown. A hidden creature is marked anyway, or Undo
 * could reveal that it has none.
 */
const leavesNoMark = (
  { damage, hpLost, outcome }: AffectedCreatures,
  headcount: AttemptHeadcount | undefined,
): boolean => damage !== undefined && hpLost === undefined && outcome !== DESTROYED && !headcount?.hidden;

/** The condition that one outcome of an attempt gives. Its check or DC is hidden if players did not see the number. */
function newCondition(
  { book, now }: Session,
  { focus, headcounts }: Aim,
  { result, isSecret, round }: { result: Result; isSecret: boolean; round: number },
  affected: AffectedCreatures,
): Condition {
  const condition = conditionOf(book.rules.wording, result, affected, refOf(book, focus), round);
  const isDcHidden = isSecret || isVillain(focus);
  const areDiceHidden = isDcHidden || isAnyHidden(headcounts);
  if ((condition.check !== undefined && areDiceHidden) || (condition.dc !== undefined && isDcHidden))
    condition.isCheckHidden = true;
  if (condition.serves === 'until-rest') condition.at = now;
  return condition;
}

/** Creatures off the board that now follow the cleric. */
function followersFrom(
  session: Session,
  creature: Creature,
  { indexes }: AffectedCreatures,
  condition: Condition,
): Group {
  const listed = listedAs(session.book, creature);
  return {
    creature: { ...creature, followsHouse: session.isGm || (listed !== undefined && !listed.secret) },
    hidden: creature.secret === true,
    pieces: indexes.map((index) => ({ number: index + 1, condition })),
  };
}

/** Marks the affected creatures on the board, and gives a character any creatures off it that now follow them. */
export function markAffected(
  session: Session,
  { channelId, encounter }: CurrentEncounter,
  aim: Aim,
  result: Result,
  isSecret: boolean,
): void {
  const { targetLines, focus, headcounts } = aim;
  const outcomes = result.lines.flatMap(({ affected: all, legendary }, index) =>
    all
      .filter((affected) => !leavesNoMark(affected, headcounts[index]))
      .map((affected) => ({
        line: itemAt(targetLines, index),
        affected,
        legendary,
        condition: newCondition(session, aim, { result, isSecret, round: encounter.round }, affected),
      })),
  );
  const marked = new Map<Piece, Piece>();
  const followers: Group[] = [];
  for (const { line, affected, legendary, condition } of outcomes) {
    for (const piece of affected.indexes.flatMap((index) => line.selection?.pieces[index] ?? [])) {
      const replaced = legendary ? piece.condition : undefined;
      marked.set(piece, pieceAfter(session.book, piece, affected, replaced ? { ...condition, replaced } : condition));
    }
    if (line.selection || !condition.serves) continue;
    followers.push(
      followersFrom(session, line.creature, affected, isSecret ? { ...condition, secret: true } : condition),
    );
  }
  if (marked.size > 0)
    saveEncounter(session, channelId, { ...encounter, board: withPieces(encounter.board, marked) }, encounter);
  const { character } = focus;
  if (!character || !outcomes.some(({ condition }) => condition.serves)) return;
  if (followers.length > 0) saveOffBoard(session, character.id, [...offBoardOf(session, character.id), ...followers]);
  requireWithinBotLimit(session, character);
}
