import { LRUCache } from 'lru-cache';
import type { Layers } from '../house/bestiary.js';
import { EMPTY_HOUSE, type House } from '../house/house.js';
import { BUILT_IN_BOOK, type Rulebook, rulebookOf } from '../house/rulebook.js';
import type { Sql } from './sql.js';

// Memory follows the number of creatures, so that is what the cache counts.
const CACHED_CREATURES = 30_000;

export class Houses {
  readonly #books = new LRUCache<string, Rulebook>({
    maxSize: CACHED_CREATURES,
    sizeCalculation: (book) => book.creatures.all.length,
  });

  constructor(private readonly sql: Sql) {}

  /** The id of the interaction that last changed the house; empty if none has. */
  versionOf(tableId: string): string {
    return this.sql.value<string>('SELECT version FROM houses WHERE table_id = ?', tableId) ?? '';
  }

  of(tableId: string): House {
    return this.sql.json<House>('SELECT house FROM houses WHERE table_id = ?', tableId) ?? EMPTY_HOUSE;
  }

  save(tableId: string, version: string, house: House): void {
    const json = JSON.stringify(house);
    this.sql.run('REPLACE INTO houses (table_id, version, house) VALUES (?, ?, ?)', tableId, version, json);
  }

  layersAt(serverId: string, tableId: string): Layers {
    const server = ['server', this.of(serverId)] as const;
    return tableId === serverId ? [server] : [server, ['table', this.of(tableId)]];
  }

  rulebookAt(serverId: string, tableId: string): Rulebook {
    const versions = [this.versionOf(serverId), tableId === serverId ? '' : this.versionOf(tableId)];
    if (!versions.some(Boolean)) return BUILT_IN_BOOK;
    // A version is never used twice, so a book cached by a change that was rolled back is never asked for again.
    const key = versions.join();
    let book = this.#books.get(key);
    if (!book) {
      book = rulebookOf(this.layersAt(serverId, tableId));
      this.#books.set(key, book);
    }
    return book;
  }
}
