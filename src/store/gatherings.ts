import type { Sql } from './sql.js';

/** Clerics who mean to combine their faith. Stored as JSON. */
export interface Gathering {
  id: string;
  encounterId: string;
  callerId: number;
  calledAsGm: boolean;
  /** As typed, to be read afresh when it is resolved. */
  target: string;
  effect: 'turn' | 'hold';
  characterIds: number[];
  status: 'open' | 'resolved' | 'cancelled';
}

export class Gatherings {
  constructor(private readonly sql: Sql) {}

  byId(tableId: string, id: string): Gathering | undefined {
    return this.sql.json('SELECT gathering FROM gatherings WHERE id = ? AND table_id = ?', id, tableId);
  }

  save(tableId: string, gathering: Gathering, at: number): void {
    this.sql.run('REPLACE INTO gatherings VALUES (?, ?, ?, ?)', gathering.id, tableId, at, JSON.stringify(gathering));
  }

  deleteBefore(time: number): void {
    this.sql.run('DELETE FROM gatherings WHERE at < ?', time);
  }
}
