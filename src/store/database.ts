import { chmodSync, existsSync, rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { backUp } from './backup.js';
import { APPLICATION_ID, createPrivate, IN_MEMORY, inspect, OWNER_ONLY, onFile, pragma } from './files.js';
import { MIGRATIONS } from './migrations/index.js';
import { PAGE_BYTES } from './sql.js';

/** The first such name that is free, since an earlier copy may be of other data. */
function copyPath(path: string, version: number, copy = 1): string {
  const name = `${path}.version-${version}${copy === 1 ? '' : `-${copy}`}`;
  return existsSync(name) ? copyPath(path, version, copy + 1) : name;
}

/** All or nothing. A database that had data is first copied beside itself, for a host who must go back. */
function migrate(db: Database.Database, path: string): void {
  const version = (): number => Number(pragma(db, 'user_version'));
  if (version() === MIGRATIONS.length) return;
  const copy = version() > 0 ? copyPath(path, version()) : undefined;
  if (copy) backUp(path, copy);
  try {
    db.transaction(() => {
      for (const migration of MIGRATIONS.slice(version())) migration(db);
      db.pragma(`user_version = ${MIGRATIONS.length}`);
      db.pragma(`application_id = ${APPLICATION_ID}`);
    }).immediate();
  } catch (error) {
    // The database is as it was, and a bot that is restarted again and again must not fill the disk with copies.
    if (copy) rmSync(copy);
    throw error;
  }
  // The log now holds the whole database a second time.
  db.pragma('wal_checkpoint(TRUNCATE)');
}

export function openDatabase(path: string): Database.Database {
  return onFile(path, () => {
    if (path !== IN_MEMORY) {
      if (!existsSync(path)) createPrivate(path, 'a');
      inspect(path, () => {
        for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) chmodSync(file, OWNER_ONLY);
      });
    }
    const db = new Database(path);
    // Each attempt rewrites a few scattered pages of the indexes, so smaller pages keep a long history cheap.
    db.pragma(`page_size = ${PAGE_BYTES}`);
    db.pragma('journal_mode = WAL');
    // A commit is on the disk before its reply goes out, so a power cut cannot unspend a use that somebody saw.
    db.pragma('synchronous = FULL');
    db.pragma('fullfsync = ON');
    // A longer log between checkpoints lets the same pages be copied to the database less often.
    db.pragma('wal_autocheckpoint = 16000');
    db.pragma('foreign_keys = ON');
    db.pragma('secure_delete = ON');
    // Savepoints keep their journal there.
    db.pragma('temp_store = MEMORY');
    migrate(db, path);
    // Waiting inside SQLite would stop the whole process. The write queue waits on a timer instead.
    db.pragma('busy_timeout = 0');
    return db;
  });
}
