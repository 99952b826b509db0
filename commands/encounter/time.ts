// Beginning encounters and rounds, which players may do for themselves while no GM is running one.
import { eventPhrase } from '../../src/cards/history.js';
import { escaped } from '../../src/cards/markdown.js';
import { COLORS, type Reply } from '../../src/cards/reply.js';
import { reaction } from '../../src/chat/command.js';
import {
  type BoardChange,
  mayKeepTime,
  nextRound,
  requireStillCurrent,
  startEncounter,
} from '../../src/table/encounter.js';
import { requireGm } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { changeReply, type Moment } from './board.js';

export function clearedReply({ origin, book }: Session, { deed, encounter }: BoardChange): Reply {
  const lines = [
    `Called by ${origin.caller.name}. The board is clear, and it is round 1.`,
    book.rules.mechanic === 'table' ? 'Every cleric has their attempt again.' : 'Daily uses come back with /rest.',
    encounter.running && 'A GM is running this encounter until /encounter end, and can /encounter add creatures.',
  ];
  const title = escaped(eventPhrase(deed));
  return {
    content: `${title}.`,
    card: { title, description: escaped(lines.filter(Boolean).join('\n')), color: COLORS.information },
  };
}

export const newEncounterReaction = reaction<Moment>({
  name: 'new encounter',
  once: true,
  inPlace: false,
  run(session, { encounterId }) {
    requireStillCurrent(session, { encounterId });
    return clearedReply(session, startEncounter(session, undefined));
  },
});

export const nextRoundReaction = reaction<Moment>({
  name: 'next round',
  once: true,
  inPlace: false,
  run(session, moment) {
    if (!mayKeepTime(session, requireStillCurrent(session, moment))) requireGm(session, 'begin the next round');
    return changeReply(session, nextRound(session, 1));
  },
});
