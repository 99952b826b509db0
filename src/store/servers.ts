import type { Sql } from './sql.js';

export interface Server {
  gmRoleId: string | null;
  removedAt: number | null;
}

export class Servers {
  constructor(private readonly sql: Sql) {}

  find(id: string): Server | undefined {
    return this.sql.row('SELECT gm_role_id AS gmRoleId, removed_at AS removedAt FROM servers WHERE id = ?', id);
  }

  /** Makes the server and its common table, unless they are there. */
  ensure(id: string, isGuild: boolean): void {
    this.sql.run('INSERT OR IGNORE INTO servers (id, is_guild) VALUES (?, ?)', id, Number(isGuild));
    this.sql.run('INSERT OR IGNORE INTO tables (id, server_id) VALUES (?, ?)', id, id);
  }

  setGmRole(id: string, roleId: string | null): void {
    this.sql.run('UPDATE servers SET gm_role_id = ? WHERE id = ?', roleId, id);
  }

  guildIds(): string[] {
    return this.sql.values('SELECT id FROM servers WHERE is_guild');
  }

  /** The first time that the removal was noticed stands. */
  markRemoved(id: string, at: number): void {
    this.sql.run('UPDATE servers SET removed_at = ? WHERE id = ? AND removed_at IS NULL', at, id);
  }

  markPresent(id: string): void {
    this.sql.run('UPDATE servers SET removed_at = NULL WHERE id = ? AND removed_at IS NOT NULL', id);
  }

  removedBefore(time: number): string[] {
    return this.sql.values('SELECT id FROM servers WHERE removed_at <= ?', time);
  }

  /** Everything stored for the server goes with it. */
  delete(id: string): void {
    this.sql.run('DELETE FROM controls WHERE server_id = ?', id);
    this.sql.run('DELETE FROM servers WHERE id = ?', id);
  }
}
