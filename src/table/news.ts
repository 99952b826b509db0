import type { Character } from '../model/character.js';
import type { News } from '../model/deed.js';
import type { Session } from './session.js';

/** What happened to a cleric since their last card, once for each kind: self-service is open to all because all see it. */
export function newsOf({ store }: Session, { id, level, className }: Character): News[] {
  const news = new Map<News['type'], News>();
  for (const { deed } of store.log.newsOf(id)) {
    if (
      deed.type === 'level' &&
      !news.has('level') &&
      (deed.from.level !== level || deed.from.className !== className)
    ) {
      news.set('level', { type: 'level', from: deed.from });
    }
    if (deed.type === 'rest' || deed.type === 'undo' || deed.type === 'uses') news.set(deed.type, { type: deed.type });
  }
  return [...news.values()];
}
