import { rank } from '../../basics/words.js';
import type { Character } from '../../model/character.js';
import type { News } from '../../model/deed.js';
import { classCalled } from '../../rules/classes.js';
import type { Session } from '../session.js';

/** What happened to a cleric since their last card, once for each type: self-service is open to all because all see it. */
export function newsOf({ store, book }: Session, { id, level, className }: Character): News[] {
  const news = new Map<News['type'], News>();
  for (const { deed } of store.log.newsOf(id)) {
    if (
      deed.type === 'level' &&
      !news.has('level') &&
      rank(deed.from) !== rank({ className: classCalled(book.rules, className), level })
    ) {
      news.set('level', { type: 'level', from: deed.from });
    }
    if (deed.type === 'rest' || deed.type === 'undo' || deed.type === 'uses' || deed.type === 'boons')
      news.set(deed.type, { type: deed.type });
  }
  return [...store.deliveries.inDoubt(id).map((actionId): News => ({ type: 'unseen', actionId })), ...news.values()];
}
