import type { Call } from '../model/call.js';
import type { Sql } from './sql.js';

/** The buttons and menus of one reply. */
export interface ControlSet {
  tableId: string;
  /** Who alone may press. */
  userId: string | null;
  spent: boolean;
  calls: Call[];
}

/** An import's preview can hold a whole house. A user keeps one such set, so that previews cannot fill the disk. */
const LARGE = 20_000;

export class Controls {
  constructor(private readonly sql: Sql) {}

  byId(id: string): ControlSet | undefined {
    const row = this.sql.row<{ tableId: string; userId: string | null; spent: number; calls: string }>(
      'SELECT table_id AS tableId, user_id AS userId, spent, calls FROM controls WHERE id = ?',
      id,
    );
    return row && { ...row, spent: row.spent === 1, calls: JSON.parse(row.calls) };
  }

  add(id: string, serverId: string, at: number, { tableId, userId, calls }: Omit<ControlSet, 'spent'>): void {
    const json = JSON.stringify(calls);
    if (json.length > LARGE)
      this.sql.run('DELETE FROM controls WHERE user_id = ? AND length(calls) > ?', userId, LARGE);
    this.sql.run(
      'INSERT INTO controls (id, server_id, table_id, user_id, at, calls) VALUES (?, ?, ?, ?, ?, ?)',
      ...[id, serverId, tableId, userId, at, json],
    );
  }

  setSpent(id: string, spent: boolean): void {
    this.sql.run('UPDATE controls SET spent = ? WHERE id = ?', Number(spent), id);
  }
}
