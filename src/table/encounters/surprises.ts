// A GM's changes that reach lurkers and disguises too: edit, remove and reveal.

import { Refusal, unlessRefused } from '../../basics/refusal.js';
import { allOf } from '../../basics/words.js';
import type { Batch } from '../../model/deed.js';
import type { Group } from '../../model/encounter.js';
import type { Addition } from '../../model/room.js';
import { requireFeature } from '../../rules/features.js';
import { trueName } from '../../rules/figures.js';
import { kindKey, kindOf } from '../../rules/kinds.js';
import { hidesEveryFigure, requireMayHide } from '../../secrecy/figures.js';
import type { Placed } from '../../secrecy/options.js';
import { describesSecrets, namesSecrets } from '../../secrecy/options.js';
import type { Surprise } from '../../secrecy/surprises.js';
import { nextSurprise } from '../../secrecy/surprises.js';
import type { Session } from '../session.js';
import type { Picking } from '../targets/picking.js';
import { pickByEitherName } from '../targets/picking.js';
import { ON_THE_BOARD, REMOVABLE } from '../targets/pools.js';
import { disguised } from './additions.js';
import type { Picked } from './board.js';
import { batchesOf, namesIn, wholeGroups, withResistance } from './board.js';
import type { BoardChange } from './encounter.js';
import { recordChange } from './encounter.js';
import type { Chosen } from './fates.js';
import type { Stage } from './stage.js';
import { batchesOn, lurkingBatches, makeMove, stageOf } from './stage.js';

const everyone = ({ board, lurkers }: Stage): Group[] => [...board, ...lurkers];

const placedOn = ({ lurkers }: Stage, group: Group): Placed => ({ group, lurks: lurkers.includes(group) });

/** Some pieces of a group, before and after a change. */
interface Alteration {
  was: Placed;
  now: Placed;
}

/** Makes the changes, and gives them as the log names them: players hear nothing of what has left for the wings. */
function alter(session: Session, stage: Stage, exit: readonly Picked[], alterations: readonly Alteration[]): Batch[] {
  // A piece keeps its number only while it stays on the board under the same name.
  const stays = ({ was, now }: Alteration): boolean => !was.lurks && kindOf(was.group) === kindOf(now.group);
  const groups = (test: (each: Alteration) => boolean): Group[] => alterations.filter(test).map(({ now }) => now.group);
  const stay = groups((each) => !each.now.lurks && stays(each));
  const enter = groups((each) => !each.now.lurks && !stays(each));
  const lurk = groups(({ now }) => now.lurks);
  const { entered, lurked } = makeMove(session, stage, { exit, stay, enter, lurk });
  return [...batchesOf(wholeGroups([...stay, ...entered])), ...lurkingBatches(wholeGroups(lurked))];
}

export function editCreatures(session: Session, edit: Addition): BoardChange {
  const { book } = session;
  const { target, resistance, hidden, lurking, disguise } = edit;
  if ((resistance ?? hidden ?? lurking ?? disguise) === undefined)
    throw new Refusal('Give resistance, hidden, lurking or disguise to change.');
  if (resistance !== undefined) requireFeature(book, 'resistance');
  const stage = stageOf(session);
  const { picked } = pickByEitherName(session, everyone(stage), target, ON_THE_BOARD);
  const alterations = picked.map(({ group, pieces }): Alteration => {
    const was = placedOn(stage, group);
    const creature = disguised(book, withResistance(group.creature, resistance), disguise);
    const edited = requireMayHide(book, { creature, hidden: hidden ?? group.hidden, pieces });
    return { was, now: { group: edited, lurks: lurking ?? was.lurks } };
  });
  return {
    action: recordChange(session, { type: 'edit', batches: alter(session, stage, picked, alterations) }),
    isPrivate: describesSecrets(
      book,
      alterations.flatMap(({ was, now }) => [was, now]),
    ),
  };
}

export function removeCreatures(session: Session, target: string): BoardChange {
  const stage = stageOf(session);
  const { picked, byTrueName } = pickByEitherName(session, everyone(stage), target, REMOVABLE);
  makeMove(session, stage, { exit: picked });
  return {
    action: recordChange(session, { type: 'remove', batches: batchesOn(stage, picked) }),
    isPrivate: namesSecrets(
      picked.map(({ group }) => placedOn(stage, group)),
      byTrueName,
    ),
  };
}

export interface Surprising {
  group: Group;
  surprise: Surprise;
  /** For a menu, which only a GM may see. */
  key: string;
}

export const surprisesOn = (stage: Stage): Surprising[] =>
  everyone(stage).flatMap((group) => {
    const surprise = nextSurprise(group, stage.lurkers.includes(group));
    const key = `${surprise} ${kindKey(group)} ${kindKey({ creature: { name: trueName(group.creature) } })}`;
    return surprise ? { group, surprise, key } : [];
  });

function pickSurprises(session: Session, stage: Stage, chosen: Chosen): Picking {
  const surprises = surprisesOn(stage);
  if ('keys' in chosen) {
    const picked = wholeGroups(surprises.filter(({ key }) => chosen.keys.includes(key)).map(({ group }) => group));
    if (picked.length > 0) return { picked, byTrueName: false };
    throw new Refusal('That is already revealed, or no longer on the board. See /encounter show.');
  }
  if (surprises.length === 0 && hidesEveryFigure(session.book))
    throw new Refusal(
      'Nothing here is lurking or disguised, and figures stay hidden while the house sets numbers:hidden.',
    );
  if (surprises.length === 0)
    throw new Refusal('Nothing here is lurking, disguised or hidden, so there is nothing to reveal.');
  const among = (groups: readonly Group[]): Picking => pickByEitherName(session, groups, chosen.target, ON_THE_BOARD);
  // Lurkers first, so that “the ghouls” brings those out, and does not also show the figures of the ones in sight.
  const picking =
    unlessRefused(() => among(stage.lurkers)) ?? unlessRefused(() => among(surprises.map(({ group }) => group)));
  if (picking) return picking;
  const open = among(everyone(stage)).picked.filter(({ group }) => !surprises.some((each) => each.group === group));
  const names = allOf(namesIn(open));
  throw new Refusal(
    `Players can already see ${names}, with nothing disguised or hidden. Name only what is to be revealed.`,
  );
}

function lifted({ book }: Session, { group, lurks }: Placed): Group {
  const surprise = nextSurprise(group, lurks);
  if (surprise === 'lurking') return group;
  if (surprise === 'figures') return { ...group, hidden: false };
  return requireMayHide(book, { ...group, creature: disguised(book, group.creature, 'none') });
}

/** Lifts one surprise from each. `disguises` are the names that this puts an end to. */
export function revealCreatures(session: Session, chosen: Chosen): BoardChange & { disguises: string[] } {
  const stage = stageOf(session);
  const { picked, byTrueName } = pickSurprises(session, stage, chosen);
  const alterations = picked.map(({ group, pieces }): Alteration => {
    const was = placedOn(stage, group);
    return { was, now: { group: { ...lifted(session, was), pieces }, lurks: false } };
  });
  return {
    disguises: namesIn(picked.filter(({ group }) => nextSurprise(group, stage.lurkers.includes(group)) === 'disguise')),
    action: recordChange(session, { type: 'reveal', batches: alter(session, stage, picked, alterations) }),
    isPrivate: namesSecrets(
      alterations.map(({ now }) => now),
      byTrueName,
    ),
  };
}
