import type { Followers } from '../../model/encounter.js';
import { commandedFormat } from '../formats/boards.js';
import { toJson } from '../formats/format.js';
import type { Sql } from '../sql.js';

/** The creatures that characters command off the board. */
export class CommandedCreatures {
  constructor(private readonly sql: Sql) {}

  of(characterId: number): Followers | undefined {
    return this.sql.stored(commandedFormat, 'SELECT commanded FROM commanded WHERE character_id = ?', characterId);
  }

  save(characterId: number, commanded: Followers | undefined): void {
    const json = commanded && toJson(commandedFormat, commanded);
    this.sql.replace('commanded', 'commanded', { character_id: characterId }, json);
  }

  /**
   * The channels whose boards may have conditions that these characters caused. A stored `ClericRef` has the
   * character's id as an item of its array, so a text search rules out most boards.
   */
  channelsToSearch(tableId: string, characterIds: readonly number[]): string[] {
    const mentions = (column: string): string =>
      `table_id = ? AND EXISTS (SELECT 1 FROM json_each(?)
       WHERE instr(${column}, ',' || value || ']') OR instr(${column}, ',' || value || ','))`;
    const values = [tableId, JSON.stringify(characterIds)];
    return this.sql.values(
      `SELECT channel_id FROM encounters WHERE ${mentions('encounter')}
       UNION SELECT channel_id FROM lurkers WHERE ${mentions('lurkers')}`,
      ...values,
      ...values,
    );
  }
}
