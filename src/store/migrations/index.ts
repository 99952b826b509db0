import type Database from 'better-sqlite3';
import { Sql } from '../sql.js';
import { convertRows } from './from-version-1/rows.js';
import { VERSION_1 } from './version-1.js';
import { VERSION_2 } from './version-2.js';

/** The nth takes `user_version` from n − 1 to n. A released one is never edited. */
export const MIGRATIONS: readonly ((db: Database.Database) => void)[] = [
  (db) => db.exec(VERSION_1),
  (db) => {
    db.exec(VERSION_2);
    convertRows(new Sql(db));
  },
];
