// A GM's changes that reach lurkers and disguises too: edit, remove and reveal.

import { Question } from '../basics/question.js';
import { Refusal, unlessRefused, valueOrRefusal } from '../basics/refusal.js';
import type { Group } from '../model/encounter.js';
import type { Addition } from '../model/room.js';
import { trueName } from '../rules/figures.js';
import { kindKey, kindOf } from '../rules/kinds.js';
import { requireFeature } from '../rules/planning.js';
import { isHidden, requireMayHide } from '../secrecy/figures.js';
import { disguised } from './additions.js';
import type { Picked } from './board.js';
import { batchesOf, piecesWhere, wholeGroups, withResistance } from './board.js';
import type { BoardChange } from './encounter.js';
import { currentEncounter, recordChange } from './encounter.js';
import type { Chosen } from './fates.js';
import type { Pool } from './pools.js';
import { ON_THE_BOARD, REMOVABLE } from './pools.js';
import type { Session } from './session.js';
import type { Stage, StageMove } from './stage.js';
import { batchesOn, lurkingBatches, makeMove, stageOf } from './stage.js';
import { pickFromBoard } from './targets.js';

const everyone = ({ board, lurkers }: Stage): Group[] => [...board, ...lurkers];

/** The disguised under their true names. Their pieces are the very same, which is how they are found again. */
export const unmasked = (groups: readonly Group[]): Group[] =>
  groups.flatMap((group) =>
    group.creature.truly ? { ...group, creature: { ...group.creature, ...group.creature.truly } } : [],
  );

/** By the names that they go by, or else by their true ones. */
function pickByEitherName(
  session: Session,
  groups: readonly Group[],
  target: string,
  pool: Pool,
): { picked: Picked[]; byTrueName: boolean } {
  const pick = (among: readonly Group[]): Picked[] => pickFromBoard(session.book, among, target, pool, session.die);
  const shown = valueOrRefusal(() => pick(groups));
  if (!(shown instanceof Refusal)) return { picked: shown, byTrueName: false };
  const truly = shown instanceof Question ? undefined : unlessRefused(() => pick(unmasked(groups)));
  if (!truly) throw shown;
  const pieces = new Set(truly.flatMap((each) => each.pieces));
  return { picked: piecesWhere(groups, (piece) => pieces.has(piece)), byTrueName: true };
}

type Placed = { was: Group; now: Group; lurks: boolean };

/** A piece keeps its number only while it stays on the board under the same name. */
function moveOf(stage: Stage, exit: readonly Picked[], placed: readonly Placed[]): StageMove {
  const stays = ({ was, now }: Placed): boolean => stage.board.includes(was) && kindOf(was) === kindOf(now);
  const groups = (test: (each: Placed) => boolean): Group[] => placed.filter(test).map(({ now }) => now);
  return {
    exit,
    stay: groups((each) => !each.lurks && stays(each)),
    enter: groups((each) => !each.lurks && !stays(each)),
    lurk: groups(({ lurks }) => lurks),
  };
}

export function editCreatures(
  session: Session,
  { target, resistance, hidden, lurking, disguise }: Addition,
): BoardChange {
  const { book } = session;
  if ((resistance ?? hidden ?? lurking ?? disguise) === undefined)
    throw new Refusal('Give resistance, hidden, lurking or disguise to change.');
  if (resistance !== undefined) requireFeature(book, 'resistance');
  const current = currentEncounter(session);
  const stage = stageOf(session, current);
  const { picked } = pickByEitherName(session, everyone(stage), target, ON_THE_BOARD);
  const placed = picked.map(({ group: was, pieces }): Placed => {
    const creature = disguised(book, withResistance(was.creature, resistance), disguise);
    return {
      was,
      now: requireMayHide(book, { creature, hidden: hidden ?? was.hidden, pieces }),
      lurks: lurking ?? stage.lurkers.includes(was),
    };
  });
  const move = moveOf(stage, picked, placed);
  const { entered } = makeMove(session, current, stage, move);
  // Players hear of what they now see on the board, and nothing of what has left it for the wings.
  const batches = [
    ...batchesOf(wholeGroups([...(move.stay ?? []), ...entered])),
    ...lurkingBatches(wholeGroups(move.lurk ?? [])),
  ];
  const isSecret = ({ was, now, lurks }: Placed): boolean =>
    lurks || stage.lurkers.includes(was) || isHidden(book, was.creature, was) || isHidden(book, now.creature, now);
  return { action: recordChange(session, { type: 'edit', batches }), touchesHidden: placed.some(isSecret) };
}

export function removeCreatures(session: Session, target: string): BoardChange {
  const current = currentEncounter(session);
  const stage = stageOf(session, current);
  const { picked, byTrueName } = pickByEitherName(session, everyone(stage), target, REMOVABLE);
  makeMove(session, current, stage, { exit: picked });
  const batches = batchesOn(stage, picked);
  return {
    action: recordChange(session, { type: 'remove', batches }),
    touchesHidden: byTrueName || batches.some(({ lurking }) => lurking),
  };
}

/** What `reveal` would lift from a group next. */
export type Surprise = 'lurking' | 'disguise' | 'figures';

export function surprisesOn(stage: Stage): { group: Group; surprise: Surprise; key: string }[] {
  return everyone(stage).flatMap((group) => {
    const surprise = stage.lurkers.includes(group)
      ? 'lurking'
      : group.creature.truly
        ? 'disguise'
        : group.hidden
          ? 'figures'
          : undefined;
    const key = `${surprise} ${kindKey(group)} ${kindKey({ creature: { name: trueName(group.creature) } })}`;
    return surprise ? { group, surprise, key } : [];
  });
}

function pickSurprises(session: Session, stage: Stage, chosen: Chosen): { picked: Picked[]; byTrueName: boolean } {
  const surprises = surprisesOn(stage);
  if ('keys' in chosen) {
    const picked = wholeGroups(surprises.filter(({ key }) => chosen.keys.includes(key)).map(({ group }) => group));
    if (picked.length > 0) return { picked, byTrueName: false };
    throw new Refusal('That is already revealed, or no longer on the board. See /encounter show.');
  }
  if (surprises.length === 0)
    throw new Refusal('Nothing here is lurking, disguised or hidden, so there is nothing to reveal.');
  // Lurkers first, so that “the ghouls” brings those out, and does not also show the figures of the ones in sight.
  const amongLurkers = unlessRefused(() => pickByEitherName(session, stage.lurkers, chosen.target, ON_THE_BOARD));
  return (
    amongLurkers ??
    pickByEitherName(
      session,
      surprises.map(({ group }) => group),
      chosen.target,
      ON_THE_BOARD,
    )
  );
}

/** Lifts one surprise from each: a lurker appears, still in any disguise; else a disguise falls; else its figures show. */
export function revealCreatures(session: Session, chosen: Chosen): BoardChange {
  const current = currentEncounter(session);
  const stage = stageOf(session, current);
  const { picked, byTrueName } = pickSurprises(session, stage, chosen);
  const placed = picked.map(({ group: was, pieces }): Placed => {
    if (stage.lurkers.includes(was)) return { was, now: { ...was, pieces }, lurks: false };
    const lifted = was.creature.truly ? { creature: disguised(session.book, was.creature, 'none') } : { hidden: false };
    return { was, now: requireMayHide(session.book, { ...was, ...lifted, pieces }), lurks: false };
  });
  const move = moveOf(stage, picked, placed);
  const { entered } = makeMove(session, current, stage, move);
  return {
    action: recordChange(session, {
      type: 'reveal',
      batches: batchesOf(wholeGroups([...entered, ...(move.stay ?? [])])),
    }),
    touchesHidden: byTrueName && placed.some(({ now }) => now.creature.truly),
  };
}
