import type { Store } from '../store/store.js';
import { directServerId } from './session.js';

const DAY_MS = 24 * 60 * 60 * 1000;

export const DAYS_KEPT = {
  removedServer: 30,
  control: 30,
  /** An event can only repeat for minutes. */
  receipt: 1,
} as const;

const cutoff = (now: number, days: number): number => now - days * DAY_MS;

/** `present` is every server that the bot is in, also those in an outage. Gives how many were deleted. */
export function deleteRemovedServers(store: Store, present: ReadonlySet<string>, now: number): number {
  for (const id of store.servers.guildIds()) {
    if (present.has(id)) store.servers.markPresent(id);
    else store.servers.markRemoved(id, now);
  }
  const ids = store.servers.removedBefore(cutoff(now, DAYS_KEPT.removedServer));
  for (const id of ids) store.servers.delete(id);
  return ids.length;
}

export function deleteExpired(store: Store, now: number): void {
  store.controls.deleteBefore(cutoff(now, DAYS_KEPT.control));
  store.gatherings.deleteBefore(cutoff(now, DAYS_KEPT.control));
  store.receipts.deleteBefore(cutoff(now, DAYS_KEPT.receipt));
}

/** Their private table goes whole, since all of it is theirs. Elsewhere the log stays, with nothing to say whose it was. */
export function forgetPerson(store: Store, userId: string): void {
  store.members.deleteEverywhere(userId);
  store.servers.delete(directServerId(userId));
}
