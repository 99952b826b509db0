import { chmodSync, closeSync, existsSync, openSync, realpathSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { Refusal } from '../text/refusal.js';
import { MIGRATIONS } from './migrations.js';

const IN_MEMORY = ':memory:';

/** Marks the file as ours: “TURN” in ASCII. */
const APPLICATION_ID = 0x5455524e;
const OWNER_ONLY = 0o600;

export const sqliteCode = (error: unknown): string | undefined =>
  error instanceof Database.SqliteError ? error.code : undefined;

export const isBusy = (error: unknown): boolean => sqliteCode(error)?.startsWith('SQLITE_BUSY') ?? false;

const pragma = (db: Database.Database, name: string): unknown => db.pragma(name, { simple: true });

const damaged = (path: string): Refusal =>
  new Refusal(`The database ${path} is damaged, or is no database. It was left untouched. Restore it from a backup.`);

/** Turns the system's error into one that names the file. */
function onFile<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(sqliteCode(error) ?? '')) throw damaged(path);
    if (error instanceof Error && 'code' in error) throw new Refusal(`Cannot use ${path}: ${error.message}.`);
    throw error;
  }
}

/** Opens a database for reading alone, and refuses one that this release must not write to. */
function inspect<Result>(path: string, work: (db: Database.Database) => Result): Result {
  const db = new Database(path, { readonly: true, fileMustExist: true });
  try {
    const version = Number(pragma(db, 'user_version'));
    if (version > MIGRATIONS.length) {
      const versions = `version ${version}; this release reads up to ${MIGRATIONS.length}`;
      throw new Refusal(
        `The database ${path} is from a newer release (${versions}). It was left untouched. Upgrade the bot.`,
      );
    }
    if (pragma(db, 'quick_check(1)') !== 'ok') throw damaged(path);
    if (pragma(db, 'application_id') !== APPLICATION_ID && db.prepare('SELECT 1 FROM sqlite_schema').get()) {
      throw new Refusal(
        `${path} is another program's database. It was left untouched. Set DATABASE_PATH to another file.`,
      );
    }
    return work(db);
  } finally {
    db.close();
  }
}

function migrate(db: Database.Database): void {
  const pending = (): readonly string[] => MIGRATIONS.slice(Number(pragma(db, 'user_version')));
  if (pending().length === 0) return;
  db.transaction(() => {
    for (const step of pending()) db.exec(step);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
    db.pragma(`application_id = ${APPLICATION_ID}`);
  }).immediate();
}

const createPrivate = (path: string, flags: 'a' | 'wx'): void => closeSync(openSync(path, flags, OWNER_ONLY));

export function openDatabase(path: string): Database.Database {
  return onFile(path, () => {
    if (path !== IN_MEMORY) {
      if (!existsSync(path)) createPrivate(path, 'a');
      inspect(path, () => {
        for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) chmodSync(file, OWNER_ONLY);
      });
    }
    const db = new Database(path);
    db.pragma('journal_mode = WAL');
    // A commit is on the disk before its reply goes out, so a power cut cannot unspend a use that somebody saw.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    // A longer log between checkpoints lets the same pages be copied to the database less often.
    db.pragma('wal_autocheckpoint = 8000');
    db.pragma('foreign_keys = ON');
    db.pragma('secure_delete = ON');
    // Savepoints keep their journal there.
    db.pragma('temp_store = MEMORY');
    migrate(db);
    // Waiting inside SQLite would stop the whole process. The write queue waits on a timer instead.
    db.pragma('busy_timeout = 0');
    return db;
  });
}

/**
 * Keeps a second `serve` off the database, until the returned function is called or the process dies.
 * The lock is on a side file, so `backup` and `play` still work.
 */
export function lockForServing(path: string): () => void {
  if (path === IN_MEMORY) return () => {};
  return onFile(path, () => {
    const lockPath = `${existsSync(path) ? realpathSync(path) : path}.lock`;
    createPrivate(lockPath, 'a');
    const lock = new Database(lockPath, { timeout: 0 });
    try {
      lock.pragma('journal_mode = MEMORY');
      lock.exec('BEGIN EXCLUSIVE');
    } catch (error) {
      lock.close();
      throw isBusy(error) ? new Refusal(`Another “turn-undead serve” is already using ${path}. Stop it first.`) : error;
    }
    return () => lock.close();
  });
}

/** A consistent copy in one file, also while the bot is writing. */
export function backUp(path: string, destination: string): void {
  if (!existsSync(path)) throw new Refusal(`There is no database at ${path}. Set DATABASE_PATH to the bot's file.`);
  if (existsSync(destination))
    throw new Refusal(`${destination} exists already, and was left as it is. Name a new file.`);
  onFile(path, () =>
    inspect(path, (db) =>
      onFile(destination, () => {
        createPrivate(destination, 'wx');
        try {
          db.pragma('synchronous = FULL');
          db.prepare('VACUUM INTO ?').run(destination);
        } catch (error) {
          rmSync(destination);
          throw error;
        }
      }),
    ),
  );
}
