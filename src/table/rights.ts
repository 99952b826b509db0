import { Refusal } from '../basics/refusal.js';
import type { Session } from './session.js';

/** A server's common table has no named GMs. That of a group message has nothing else. */
const isRunByAdmins = ({ isCommonTable, origin }: Session): boolean => isCommonTable && origin.server.type !== 'group';

/** Nobody can be expected to have set such a place up, so its tables are anybody's to open. */
export const mayAnyoneOpenTables = ({ origin, gmRoleId }: Session): boolean =>
  origin.server.isUninvited === true && gmRoleId === null;

/** Whether anybody who asks may become the GM of this channel. */
export function isUnclaimed(session: Session): boolean {
  const { store, origin, table, isCommonTable } = session;
  if (origin.server.type === 'group') return store.tables.gms(table.id).length === 0;
  return isCommonTable && mayAnyoneOpenTables(session);
}

/** An admin has a GM's rights everywhere, but is a player at a table that has other GMs. */
export function runsTheGame(session: Session): boolean {
  const { store, table, isGm, memberId, gmRoleId, hasGmRole } = session;
  if (!isGm) return false;
  if (isRunByAdmins(session)) return hasGmRole || gmRoleId === null;
  const gms = store.tables.gms(table.id);
  return gms.length === 0 || gms.some(({ id }) => id === memberId);
}

/** It takes a GM, and the caller could become one. Commands turn this into an offer. */
export class GmWanted extends Refusal {}

function refuseIfUnclaimed(session: Session, cause: string): void {
  if (isUnclaimed(session))
    throw new GmWanted(`${cause} Anybody may open a table here with /table open, and be its GM.`);
}

/** `what` completes “Only a GM can…”. */
export function requireGm(session: Session, what: string): void {
  if (session.isGm) return;
  refuseIfUnclaimed(session, `Only a GM can ${what}.`);
  const who = isRunByAdmins(session)
    ? 'Ask a GM, or ask an admin for the GM role (set with /table gm role).'
    : "Ask one of this table's GMs: /table show names them.";
  throw new Refusal(`Only a GM can ${what}. ${who}`);
}

export function requireAdmin(session: Session, what: string): void {
  if (!session.origin.caller.isAdmin) throw new Refusal(`Only an admin (with Manage Server) can ${what}. Ask one.`);
}

export const hasSelfService = (session: Session): boolean =>
  session.book.settings['self-service'] === 'on' || session.isGm;

export function requireSelfService(session: Session, what: string): void {
  if (!hasSelfService(session)) requireGm(session, `${what} here, because self-service is off`);
}

export function requireHouseKeeper(session: Session): void {
  if (session.origin.caller.isAdmin) return;
  if (isRunByAdmins(session)) {
    refuseIfUnclaimed(session, "Only an admin can see or change the server's house rules, but a table has its own.");
    requireAdmin(session, "see or change the server's house rules");
  }
  requireGm(session, "see or change this table's house rules");
}
