import type { Character } from '../store/characters.js';
import type { News } from '../store/entries.js';
import type { Session } from './session.js';

/** What happened to a cleric since their last card, once for each kind: self-service is open to all because all see it. */
export function newsOf({ store }: Session, { id, level, className }: Character): News[] {
  const news = new Map<News['kind'], News>();
  for (const { entry } of store.log.newsOf(id)) {
    if (
      entry.kind === 'level' &&
      !news.has('level') &&
      (entry.from.level !== level || entry.from.className !== className)
    ) {
      news.set('level', { kind: 'level', from: entry.from });
    }
    if (entry.kind === 'rest' || entry.kind === 'undo' || entry.kind === 'uses')
      news.set(entry.kind, { kind: entry.kind });
  }
  return [...news.values()];
}
