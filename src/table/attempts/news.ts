import { rank } from '../../basics/words.js';
import type { Character } from '../../model/character.js';
import type { News } from '../../model/event.js';
import { classCalled } from '../../rules/classes.js';
import { isGmOnly } from '../../secrecy/actions.js';
import type { Session } from '../session.js';

/**
 * What happened to a cleric since their last card, at most one item of each type. Cards show this so that no rest or
 * edit goes unseen. A rest is no news where it brings no attempt back.
 */
export function newsOf({ store, book }: Session, { id, level, className }: Character): News[] {
  const news = new Map<News['type'], News>();
  for (const { event } of store.log.newsOf(id)) {
    if (isGmOnly(event) || (event.type === 'rest' && book.rules.uses.per === 'encounter')) continue;
    if (
      event.type === 'level' &&
      !news.has('level') &&
      rank(event.from) !== rank({ className: classCalled(book.rules, className), level })
    ) {
      news.set('level', { type: 'level', from: event.from });
    }
    if (event.type === 'rest' || event.type === 'undo' || event.type === 'uses' || event.type === 'stats')
      news.set(event.type, { type: event.type });
  }
  return [...store.deliveries.inDoubt(id).map((actionId): News => ({ type: 'unseen', actionId })), ...news.values()];
}
