import type { Creature } from '../house/bestiary.js';
import type { Sql } from './sql.js';

/** A cleric in a stored record: a character by id, or a one-off by class and level. */
export interface ClericRef {
  id?: number;
  className: string;
  level: number;
}

export interface Effect {
  outcome: string;
  by: ClericRef;
  gone?: true;
  /** The round at whose start it wears off. Without one, it lasts the encounter. */
  until?: number;
  breaksOnAttack?: true;
}

export interface Piece {
  number: number;
  effect?: Effect;
}

/** Creatures of one kind with the same figures. */
export interface Group {
  creature: Creature;
  hidden: boolean;
  pieces: Piece[];
}

/** Stored as JSON. */
export interface Encounter {
  id: string;
  /** The id of the interaction that wrote this. */
  version: string;
  name?: string;
  /** From a GM's `start` or `add` until `end`. */
  running: boolean;
  round: number;
  board: Group[];
}

export interface Try {
  round: number;
  /** Well enough, by the rules then in force, to try again in a later round. */
  succeeded: boolean;
  version: string;
}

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
