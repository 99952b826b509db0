import type Database from 'better-sqlite3';
import { isBusy, type Sql } from './sql.js';

interface Job {
  /** Does the work, and gives back what settles its promise once that is on the disk. */
  run: () => () => void;
  fail: (error: unknown) => void;
  deadline: number;
  owner: string | undefined;
}

interface WriteOptions {
  /** How long to wait for a locked database. */
  patienceMs?: number;
  /** Whose work it is. After slow work, the same owner's other jobs let everyone else go first. */
  owner?: string;
}

/** Leaves time to answer within Discord's three seconds. */
const PATIENCE_MS = 1500;
const RETRY_MS = 20;
/** A batch that has run this long is committed, so that slow work holds up few replies. */
const BATCH_MS = 25;

/** The same jobs, with one owner's behind everyone else's. */
export function yielding<Owned extends { owner: string | undefined }>(
  jobs: readonly Owned[],
  owner: string | undefined,
): Owned[] {
  const yields = (job: Owned): number => Number(owner !== undefined && job.owner === owner);
  return jobs.toSorted((a, b) => yields(a) - yields(b));
}

/** Runs each job in a savepoint and commits once for all that arrived together, so that they share one disk sync. */
export class WriteQueue {
  #jobs: Job[] = [];
  #isScheduled = false;

  constructor(
    private readonly db: Database.Database,
    private readonly sql: Sql,
  ) {}

  /** Inside a job: drops what it has written so far, and lets it go on. */
  startOver(): void {
    this.sql.run('ROLLBACK TO work');
  }

  #atomically<Result>(work: () => Result): Result {
    this.sql.run('SAVEPOINT work');
    try {
      return work();
    } catch (error) {
      if (this.db.inTransaction) this.startOver();
      throw error;
    } finally {
      // After some faults, such as a full disk, SQLite has rolled the whole transaction back already.
      if (this.db.inTransaction) this.sql.run('RELEASE work');
    }
  }

  /** Resolves once the work is on the disk. If it rejects, none of the work was kept. */
  write<Result>(work: () => Result, { patienceMs = PATIENCE_MS, owner }: WriteOptions = {}): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = (): (() => void) => {
        const result = this.#atomically(work);
        return () => resolve(result);
      };
      this.#jobs.push({ run, fail: reject, deadline: performance.now() + patienceMs, owner });
      this.#schedule(setImmediate);
    });
  }

  #schedule(when: (flush: () => void) => void): void {
    if (this.#isScheduled || this.#jobs.length === 0) return;
    this.#isScheduled = true;
    when(() => {
      this.#isScheduled = false;
      this.#flush();
    });
  }

  #flush(): void {
    try {
      this.sql.run('BEGIN IMMEDIATE');
    } catch (error) {
      const now = performance.now();
      const canWait = (job: Job): boolean => isBusy(error) && job.deadline > now;
      for (const job of this.#jobs) if (!canWait(job)) job.fail(error);
      this.#jobs = this.#jobs.filter(canWait);
      this.#schedule((flush) => setTimeout(flush, RETRY_MS));
      return;
    }
    this.#runBatch();
    this.#schedule(setImmediate);
  }

  #runBatch(): void {
    const batch: Job[] = [];
    const settlements: (() => void)[] = [];
    const until = performance.now() + BATCH_MS;
    try {
      for (const job of this.#jobs) {
        batch.push(job);
        try {
          settlements.push(job.run());
        } catch (error) {
          if (!this.db.inTransaction) throw error;
          job.fail(error);
        }
        if (performance.now() > until) break;
      }
      this.sql.run('COMMIT');
      for (const settle of settlements) settle();
    } catch (error) {
      if (this.db.inTransaction) this.sql.run('ROLLBACK');
      for (const job of batch) job.fail(error);
    }
    this.#jobs = yielding(this.#jobs.slice(batch.length), batch.at(-1)?.owner);
  }
}
