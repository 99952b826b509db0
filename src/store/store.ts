import type Database from 'better-sqlite3';
import { Characters } from './characters.js';
import { Controls } from './controls.js';
import { openDatabase } from './database.js';
import { Deletions } from './deletions.js';
import { Deliveries } from './deliveries.js';
import { Encounters } from './encounters.js';
import { Footprints } from './footprints.js';
import { Gatherings } from './gatherings.js';
import { Growth } from './growth.js';
import { Houses } from './houses.js';
import { Log } from './log.js';
import { Members } from './members.js';
import { Notes } from './notes.js';
import { Receipts } from './receipts.js';
import { Rooms } from './rooms.js';
import { Servers } from './servers.js';
import { Sql } from './sql.js';
import { Tables } from './tables.js';
import { WriteQueue } from './write-queue.js';

/** Read from anywhere; write only inside `queue.write`. */
export class Store {
  readonly #db: Database.Database;
  readonly queue: WriteQueue;
  readonly servers: Servers;
  readonly members: Members;
  readonly tables: Tables;
  readonly houses: Houses;
  readonly characters: Characters;
  readonly encounters: Encounters;
  readonly gatherings: Gatherings;
  readonly rooms: Rooms;
  readonly log: Log;
  readonly deliveries: Deliveries;
  readonly growth: Growth;
  readonly controls: Controls;
  readonly receipts: Receipts;
  readonly notes: Notes;
  readonly deletions: Deletions;
  readonly footprints: Footprints;

  constructor(path: string) {
    this.#db = openDatabase(path);
    const sql = new Sql(this.#db);
    this.growth = new Growth(sql);
    this.queue = new WriteQueue(this.#db, sql, this.growth);
    this.servers = new Servers(sql);
    this.members = new Members(sql);
    this.tables = new Tables(sql);
    this.houses = new Houses(sql);
    this.characters = new Characters(sql);
    this.encounters = new Encounters(sql);
    this.gatherings = new Gatherings(sql);
    this.rooms = new Rooms(sql);
    this.log = new Log(sql);
    this.deliveries = new Deliveries(sql);
    this.controls = new Controls(sql);
    this.receipts = new Receipts(sql);
    this.notes = new Notes(sql);
    this.deletions = new Deletions(sql);
    this.footprints = new Footprints(sql);
  }

  /** Deleted rows are overwritten in the database, but linger in its write-ahead log until this empties it. */
  wipeDeleted(): void {
    this.#db.pragma('wal_checkpoint(TRUNCATE)');
  }

  close(): void {
    this.#db.close();
  }
}
