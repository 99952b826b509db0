import { Refusal } from '../basics/refusal.js';
import type { Session } from './session.js';

/** `what` completes “Only a GM can…”. */
export function requireGm(session: Session, what: string): void {
  if (session.isGm) return;
  const who = session.isCommonTable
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
  if (session.isCommonTable) requireAdmin(session, "see or change the server's house rules");
  else requireGm(session, "see or change this table's house rules");
}
