import type { Member, Table } from '../../model/table.js';
import type { Sql } from '../sql.js';

/** The values of the column `self_appointed`. A release before 0.4.0 may have left no way to tell. */
const SELF_APPOINTED = { no: 0, yes: 1, unknown: 2 };

export class Tables {
  /** Whether any table's appointment is unknown. Only an upgrade makes one so, and that runs before any request. */
  #hasUnknown: boolean | undefined;

  constructor(private readonly sql: Sql) {}

  /** The opened table that this very channel is linked to. */
  linkedTo(serverId: string, channelId: string): Table | undefined {
    return this.sql.row(
      `SELECT id, name FROM table_channels JOIN tables ON id = table_id
       WHERE table_channels.server_id = ? AND channel_id = ?`,
      serverId,
      channelId,
    );
  }

  onServer(serverId: string): Table[] {
    return this.sql.rows('SELECT id, name FROM tables WHERE server_id = ?', serverId);
  }

  open(serverId: string, { id, name }: Table, isSelfAppointed = false): void {
    const insert = 'INSERT INTO tables (id, server_id, name, self_appointed) VALUES (?, ?, ?, ?)';
    this.sql.run(insert, id, serverId, name, Number(isSelfAppointed));
  }

  #selfAppointed(id: string): number {
    return this.sql.value('SELECT self_appointed FROM tables WHERE id = ?', id) ?? SELF_APPOINTED.no;
  }

  /** Whether the table was, or may have been, opened through self-service, and no admin has appointed its GMs since. */
  isSelfAppointed(id: string): boolean {
    return this.#selfAppointed(id) !== SELF_APPOINTED.no;
  }

  isAppointmentUnknown(id: string): boolean {
    return this.#selfAppointed(id) === SELF_APPOINTED.unknown;
  }

  /**
   * The id of the channel's or its parent's table, if this user is a named GM there and how they were appointed is
   * unknown.
   */
  unknownAppointmentOf(userId: string, serverId: string, channelId: string, parentId = channelId): string | undefined {
    this.#hasUnknown ??= this.sql.value('SELECT 1 FROM tables WHERE self_appointed = ?', SELF_APPOINTED.unknown) === 1;
    if (!this.#hasUnknown) return undefined;
    return this.sql.value(
      `SELECT tables.id FROM table_channels JOIN tables ON tables.id = table_channels.table_id
       JOIN table_gms ON table_gms.table_id = tables.id JOIN members ON members.id = member_id
       WHERE table_channels.server_id = ? AND channel_id IN (?, ?) AND self_appointed = ? AND user_id = ?`,
      ...[serverId, channelId, parentId, SELF_APPOINTED.unknown, userId],
    );
  }

  markSelfAppointed(id: string): void {
    this.sql.run('UPDATE tables SET self_appointed = ? WHERE id = ?', SELF_APPOINTED.yes, id);
  }

  markAppointed(id: string): void {
    this.sql.run('UPDATE tables SET self_appointed = ? WHERE id = ?', SELF_APPOINTED.no, id);
  }

  rename(id: string, name: string): void {
    this.sql.run('UPDATE tables SET name = ? WHERE id = ?', name, id);
  }

  /** Also deletes the table's channels, GMs, house and encounters, and whatever else was not moved first. */
  delete(id: string): void {
    this.sql.run('DELETE FROM tables WHERE id = ?', id);
  }

  channelIds(id: string): string[] {
    return this.sql.values('SELECT channel_id FROM table_channels WHERE table_id = ?', id);
  }

  link(serverId: string, channelId: string, id: string): void {
    this.sql.run(
      'INSERT INTO table_channels (server_id, channel_id, table_id) VALUES (?, ?, ?)',
      serverId,
      channelId,
      id,
    );
  }

  unlink(serverId: string, channelId: string): void {
    this.sql.run('DELETE FROM table_channels WHERE server_id = ? AND channel_id = ?', serverId, channelId);
  }

  gms(id: string): Member[] {
    return this.sql.rows('SELECT id, name FROM table_gms JOIN members ON id = member_id WHERE table_id = ?', id);
  }

  hasGm(id: string, memberId: number): boolean {
    return this.sql.value('SELECT 1 FROM table_gms WHERE table_id = ? AND member_id = ?', id, memberId) !== undefined;
  }

  addGm(id: string, memberId: number): void {
    this.sql.run('INSERT INTO table_gms (table_id, member_id) VALUES (?, ?)', id, memberId);
  }

  removeGm(id: string, memberId: number): void {
    this.sql.run('DELETE FROM table_gms WHERE table_id = ? AND member_id = ?', id, memberId);
  }
}
