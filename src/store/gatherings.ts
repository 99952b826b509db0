import type { Gathering } from '../model/gathering.js';
import type { Sql } from './sql.js';

export class Gatherings {
  constructor(private readonly sql: Sql) {}

  byId(tableId: string, id: string): Gathering | undefined {
    return this.sql.json('SELECT gathering FROM gatherings WHERE id = ? AND table_id = ?', id, tableId);
  }

  save(tableId: string, gathering: Gathering, at: number): void {
    this.sql.run('REPLACE INTO gatherings VALUES (?, ?, ?, ?)', gathering.id, tableId, at, JSON.stringify(gathering));
  }
}
