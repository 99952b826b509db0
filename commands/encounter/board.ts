// The board as a reply, with the controls that are on it.

import { clip } from '../../src/basics/words.js';
import { boardCard, boardTotals } from '../../src/cards/board.js';
import { eventPhrase } from '../../src/cards/history.js';
import { escaped } from '../../src/cards/markdown.js';
import { type Control, MENU_OPTIONS, type Reply } from '../../src/cards/reply.js';
import { reaction } from '../../src/chat/command.js';
import type { Encounter } from '../../src/model/encounter.js';
import {
  attackPieces,
  type BoardChange,
  currentEncounter,
  nextRound,
  type PieceRef,
  requireStillCurrent,
} from '../../src/table/encounter.js';
import { requireGm } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { audienceOf } from '../../src/view/audience.js';
import { type BoardView, viewBoard } from '../../src/view/board.js';

/** Leaves room for its number in the 100 characters of a menu's label. */
const LONGEST_NAME = 90;

export interface Moment {
  encounterId: string;
  round: number;
}

const nextReaction = reaction<Moment>({
  name: 'board: next round',
  once: true,
  inPlace: true,
  run(session, moment) {
    requireGm(session, 'begin the next round');
    requireStillCurrent(session, moment);
    return changeReply(session, nextRound(session, 1));
  },
});

const attackReaction = reaction<{ encounterId: string; offered: PieceRef[] }>({
  name: 'board: attack',
  once: true,
  inPlace: true,
  run(session, { encounterId, offered }, picked) {
    requireGm(session, 'mark an attack');
    requireStillCurrent(session, { encounterId });
    const chosen = offered.filter((_, place) => picked.includes(`${place}`));
    return changeReply(session, attackPieces(session, chosen));
  },
});

const gmViewReaction = reaction<null>({
  name: "board: GM's view",
  once: false,
  inPlace: false,
  run(session) {
    requireGm(session, 'see hidden figures');
    return boardReply(session, currentEncounter(session).encounter, 'private');
  },
});

export const BOARD_REACTIONS = [nextReaction, attackReaction, gmViewReaction];

function controlsOf({ encounterId, round, kinds }: BoardView): Control[] {
  const breakable = kinds.flatMap(({ name, states }) =>
    states.flatMap(({ effect, numbers }) =>
      effect?.breaksOnAttack ? numbers.map((number) => ({ name, number })) : [],
    ),
  );
  const offered = breakable.slice(0, MENU_OPTIONS);
  const options = offered.map(({ name, number }, place) => ({
    label: `${clip(name, LONGEST_NAME)} #${number}`,
    value: `${place}`,
  }));
  const placeholder =
    breakable.length > MENU_OPTIONS ? `Attack (the first ${MENU_OPTIONS}; /encounter attack has all)` : 'Attack';
  return [
    nextReaction.button('Next round', { encounterId, round }, 'primary'),
    ...(kinds.some(({ hasHidden }) => hasHidden) ? [gmViewReaction.button("GM's view", null)] : []),
    ...(options.length > 0 ? [attackReaction.menu(placeholder, { encounterId, offered }, options, true)] : []),
  ];
}

export function boardReply(session: Session, encounter: Encounter, reply: 'public' | 'private'): Reply {
  const board = viewBoard(session, encounter, audienceOf(session, reply));
  return {
    content: `Round ${board.round}. ${boardTotals(board)}`,
    isPrivate: reply === 'private',
    card: boardCard(board),
    // A click redraws the card as all may see it, which would take the hidden figures off a private one.
    controls: reply === 'public' ? controlsOf(board) : [],
  };
}

export const changeReply = (session: Session, { deed, encounter, touchesHidden }: BoardChange): Reply => ({
  ...boardReply(session, encounter, touchesHidden ? 'private' : 'public'),
  content: escaped(`${eventPhrase(deed)}.`),
});
