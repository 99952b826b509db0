import type { Encounter, Try } from '../model/encounter.js';
import type { Sql } from './sql.js';

export class Encounters {
  constructor(private readonly sql: Sql) {}

  at(tableId: string, channelId: string): Encounter | undefined {
    return this.sql.json('SELECT encounter FROM encounters WHERE table_id = ? AND channel_id = ?', tableId, channelId);
  }

  save(tableId: string, channelId: string, encounter: Encounter | undefined): void {
    if (!encounter) this.sql.run('DELETE FROM encounters WHERE table_id = ? AND channel_id = ?', tableId, channelId);
    else this.sql.run('REPLACE INTO encounters VALUES (?, ?, ?)', tableId, channelId, JSON.stringify(encounter));
  }

  tryOf(characterId: number, encounterId: string): Try | undefined {
    const row = this.sql.row<Omit<Try, 'succeeded'> & { succeeded: number }>(
      'SELECT round, succeeded, version FROM tries WHERE character_id = ? AND encounter_id = ?',
      characterId,
      encounterId,
    );
    return row && { ...row, succeeded: row.succeeded === 1 };
  }

  saveTry(characterId: number, encounterId: string, made: Try | undefined): void {
    const key = [characterId, encounterId];
    if (!made) this.sql.run('DELETE FROM tries WHERE character_id = ? AND encounter_id = ?', ...key);
    else
      this.sql.run(
        'REPLACE INTO tries VALUES (?, ?, ?, ?, ?)',
        ...key,
        made.round,
        Number(made.succeeded),
        made.version,
      );
  }

  hasTries(encounterId: string): boolean {
    return this.sql.value('SELECT 1 FROM tries WHERE encounter_id = ?', encounterId) !== undefined;
  }
}
