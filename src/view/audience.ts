import type { Rulebook } from '../rules/rulebook.js';
import type { Session } from '../table/session.js';

/** Who will read a reply. Cards are only ever given views, and a view for players holds no secret. */
export type Audience = 'gm' | 'players';

/** Public messages always take the players' view. */
export const audienceOf = (session: Session, reply: 'public' | 'private'): Audience =>
  reply === 'private' && session.isGm ? 'gm' : 'players';

export const isKeptFrom = (audience: Audience, hidden: boolean | undefined): boolean =>
  hidden === true && audience === 'players';

/** Hiding a group leaves the bestiary open. Only the house's `numbers` setting closes it. */
export const isBestiaryKeptFrom = (audience: Audience, book: Rulebook): boolean =>
  isKeptFrom(audience, book.settings.numbers === 'hidden');
