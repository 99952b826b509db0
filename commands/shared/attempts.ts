import { attemptReply } from '../../src/cards/attempt.js';
import { eventPhrase } from '../../src/cards/history.js';
import type { Control, Reply } from '../../src/cards/reply.js';
import { Offer } from '../../src/chat/command.js';
import type { Attempt } from '../../src/table/attempt.js';
import { isOwn } from '../../src/table/characters.js';
import { currentEncounter, mayKeepTime } from '../../src/table/encounter.js';
import { hasSelfService } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { OutOfUses } from '../../src/table/uses.js';
import { viewAttempt } from '../../src/view/attempt.js';
import { audienceOf } from '../../src/view/audience.js';
import { viewEvent } from '../../src/view/history.js';
import { newEncounterReaction, nextRoundReaction } from '../encounter/time.js';
import { restReaction } from '../rest.js';

/** The button that would bring a use back, for a caller who may press it. */
function remedy(session: Session, { characters, per }: OutOfUses): Control | false {
  if (per === 'day') {
    const mayRest =
      hasSelfService(session) && characters.every((character) => session.isGm || isOwn(session, character));
    const weary = characters.map(({ id, version }) => ({ id, version }));
    return mayRest && restReaction.button('Rest', weary, 'primary');
  }
  const { encounter } = currentEncounter(session);
  const [label, reaction] =
    per === 'round' ? ['Next round', nextRoundReaction] : ['New encounter', newEncounterReaction];
  return (
    mayKeepTime(session, encounter) &&
    reaction.button(label, { encounterId: encounter.id, round: encounter.round }, 'primary')
  );
}

function outOfUsesOffer(session: Session, refusal: OutOfUses): Offer {
  const [only, ...others] = refusal.characters;
  const last = only && others.length === 0 ? session.store.log.lastCardOf(only.id) : undefined;
  const control = remedy(session, refusal);
  const lines = [
    `${refusal.message}${control ? '' : ' Ask a GM for that.'}`,
    last && `Last attempt: ${eventPhrase(viewEvent(session, last, 'players'))}.`,
  ];
  return new Offer(lines.filter(Boolean).join('\n'), control ? [control] : []);
}

/** The card of an attempt, or for a cleric with no use left, an offer of what would bring one back. */
export function attempting(session: Session, make: () => Attempt): Reply {
  try {
    const attempt = make();
    return attemptReply(viewAttempt(session, attempt, audienceOf(session, attempt.deed.secret ? 'private' : 'public')));
  } catch (error) {
    throw error instanceof OutOfUses ? outOfUsesOffer(session, error) : error;
  }
}
