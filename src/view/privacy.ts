import type { Character } from '../model/character.js';
import type { Member, Table } from '../model/table.js';
import type { Session } from '../table/session.js';
import { type ActionView, viewAction } from './history.js';

/** What is stored of the caller at one table. */
export interface Holding {
  serverId: string;
  table: Table;
  member: Member;
  isGm: boolean;
  characters: Character[];
}

const MOST_ACTIONS = 10_000;

/** Leaves out the tables at which the caller has never been, whose very names are not theirs to see. */
export function viewHoldings({ store, origin }: Session): Holding[] {
  return store.members.everywhere(origin.caller.id).flatMap(({ serverId, ...member }) =>
    store.tables.onServer(serverId).flatMap((table) => {
      const characters = store.characters.ofMember(table.id, member.id);
      const isGm = store.tables.hasGm(table.id, member.id);
      const wasThere =
        table.id === serverId || isGm || characters.length > 0 || store.log.byMember(table.id, member.id, 1).length > 0;
      return wasThere ? [{ serverId, table, member, isGm, characters }] : [];
    }),
  );
}

/** What the caller did, and what was rolled for their characters, oldest first and as players saw it. */
export function viewOwnActions(session: Session, { table, member, characters }: Holding): ActionView[] {
  const { log } = session.store;
  const actions = [
    ...log.byMember(table.id, member.id, MOST_ACTIONS),
    ...characters.flatMap(({ id }) => log.attemptsOf(id, { before: Number.MAX_SAFE_INTEGER, limit: MOST_ACTIONS })),
  ];
  return [...new Map(actions.map((action) => [action.id, action])).values()]
    .sort((a, b) => a.id - b.id)
    .slice(-MOST_ACTIONS)
    .map((action) => viewAction(session, action, 'players'));
}
