import { hash } from 'node:crypto';
import { InterruptibleCache } from '../../basics/interruptible-cache.js';
import { DAY_MS, LIMITS } from '../../basics/limits.js';
import type { Sql } from '../sql.js';

/** Kept free for one request of the largest size, since a request is counted only after it has run. */
const MARGIN_BYTES = 1_500_000;
/** Usage is saved in steps of this size, so ordinary play writes no row. A restart forgets at most this much. */
const SAVE_EVERY_BYTES = 250_000;
const USERS_KEPT = 20_000;

/**
 * A user's row of usage outlives `/privacy delete` until the day is over, so its key is a hash and not the user's id.
 */
const keyOf = (userId: string, day: number): string => hash('sha256', `${day} ${userId}`, 'base64url').slice(0, 16);

/** Limits how much each user may add to the database in a day, by UTC. */
export class DiskQuota {
  readonly #users = new InterruptibleCache<{ saved: number; unsaved: number }>({ max: USERS_KEPT });
  readonly #pageBytes: number;
  #day = 0;
  #measured: { writes: number; pages: number } | undefined;

  constructor(private readonly sql: Sql) {
    this.#pageBytes = this.#number('PRAGMA page_size');
  }

  #number(pragma: string): number {
    return this.sql.value<number>(pragma) ?? 0;
  }

  /**
   * The size after one job is the size before the next, so it is measured again only after a write. Beginning a
   * transaction counts as a write, so no size outlives a rollback.
   */
  #bytesInUse(): number {
    const { writes } = this.sql;
    if (this.#measured?.writes !== writes)
      this.#measured = { writes, pages: this.#number('PRAGMA page_count') - this.#number('PRAGMA freelist_count') };
    return this.#measured.pages * this.#pageBytes;
  }

  #usageOf(userId: string): { saved: number; unsaved: number } {
    return this.#users.getOrMake(`${this.#day} ${userId}`, () => {
      const query = 'SELECT bytes FROM disk_usage WHERE day = ? AND user = ?';
      return { saved: this.sql.value<number>(query, this.#day, keyOf(userId, this.#day)) ?? 0, unsaved: 0 };
    });
  }

  hasSpace(userId: string, now: number): boolean {
    this.#day = Math.floor(now / DAY_MS);
    const { saved, unsaved } = this.#usageOf(userId);
    return saved + unsaved < LIMITS.megabytesADay * 1_000_000 - MARGIN_BYTES;
  }

  forgetPastDays(now: number): void {
    this.sql.run('DELETE FROM disk_usage WHERE day < ?', Math.floor(now / DAY_MS));
  }

  /** Runs a write, and counts the pages that it took against the user. */
  charging<Result>(userId: string, write: () => Result): Result {
    const before = this.#bytesInUse();
    const result = write();
    this.add(userId, this.#bytesInUse() - before);
    return result;
  }

  /** Call this inside a write, after `hasSpace`. Negative `bytes` reduce only the usage that has not been saved yet. */
  add(userId: string, bytes: number): void {
    const user = this.#usageOf(userId);
    user.unsaved = Math.max(0, user.unsaved + bytes);
    if (user.unsaved < SAVE_EVERY_BYTES) return;
    Object.assign(user, { saved: user.saved + user.unsaved, unsaved: 0 });
    this.sql.run('REPLACE INTO disk_usage VALUES (?, ?, ?)', this.#day, keyOf(userId, this.#day), user.saved);
  }
}
