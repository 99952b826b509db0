import { attemptReply } from '../cards/attempt.js';
import { eventPhrase } from '../cards/history.js';
import { privately, publicly } from '../cards/markdown.js';
import type { Reply } from '../cards/reply.js';
import type { Receipt } from '../store/receipts.js';
import type { Session } from '../table/session.js';
import { audienceOf } from '../view/audience.js';
import { viewEvent } from '../view/history.js';

/** The answer to an event that came again. The first may have been lost in a crash, so this says what happened then. */
export function repeatedReply(session: Session, { refused, actionId }: Receipt): Reply {
  const action = actionId === undefined ? undefined : session.store.log.byId(actionId);
  if (refused)
    return privately('That reached me twice. It was refused, and nothing changed. Send it again to see why.');
  if (!action) return privately('That reached me twice, and was done once. If you saw no answer, ask again.');
  if (action.status !== 'stands') return privately('That reached me twice, and has been taken back. See /history.');

  const { deed } = action;
  const isSecret = deed.type === 'attempt' && deed.secret === true;
  const event = viewEvent(session, action, audienceOf(session, isSecret ? 'private' : 'public'));
  if (event.type === 'attempt') return attemptReply(event.attempt);
  // Discord shows the options behind a public reply, and those of `add` and `edit` may be a hidden group's.
  const say = isSecret || deed.type === 'add' || deed.type === 'edit' ? privately : publicly;
  return say(`${eventPhrase(event)}.`);
}
