import type { Member } from '../../model/table.js';
import type { Sql } from '../sql.js';

export class Members {
  constructor(private readonly sql: Sql) {}

  find(serverId: string, userId: string): Member | undefined {
    return this.sql.row('SELECT id, name FROM members WHERE user_id = ? AND server_id = ?', userId, serverId);
  }

  /** Makes the member, or brings their name up to date. */
  save(serverId: string, userId: string, name: string): Member {
    this.sql.run(
      `INSERT INTO members (server_id, user_id, name) VALUES (?, ?, ?)
       ON CONFLICT (user_id, server_id) DO UPDATE SET name = excluded.name`,
      serverId,
      userId,
      name,
    );
    return this.find(serverId, userId) as Member;
  }

  nameOf(id: number): string | undefined {
    return this.sql.value('SELECT name FROM members WHERE id = ?', id);
  }

  everywhere(userId: string): (Member & { serverId: string })[] {
    return this.sql.rows('SELECT id, name, server_id AS serverId FROM members WHERE user_id = ? ORDER BY id', userId);
  }

  /** Their characters and their places as a GM go too. */
  deleteEverywhere(userId: string): void {
    this.sql.run('DELETE FROM controls WHERE user_id = ?', userId);
    this.sql.run('DELETE FROM members WHERE user_id = ?', userId);
  }
}
