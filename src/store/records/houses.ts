import { LRUCache } from 'lru-cache';
import { LIMITS } from '../../basics/limits.js';
import { sum } from '../../basics/numbers.js';
import type { House } from '../../model/house.js';
import { EMPTY_HOUSE } from '../../model/house.js';
import type { Layers } from '../../rules/bestiary.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { BUILT_IN_BOOK, rulebookOf } from '../../rules/rulebook.js';
import { toJson } from '../formats/format.js';
import { houseFormat } from '../formats/houses.js';
import type { Sql } from '../sql.js';

// Memory follows the number of creatures, so that is what the cache counts.
const CACHED_CREATURES = 30_000;

export class Houses {
  readonly #books = new LRUCache<string, Rulebook>({
    maxSize: CACHED_CREATURES,
  });

  constructor(private readonly sql: Sql) {}

  /** The id of the interaction that last changed the house; empty if none has. */
  versionOf(tableId: string): string {
    return this.sql.value<string>('SELECT version FROM houses WHERE table_id = ?', tableId) ?? '';
  }

  of(tableId: string): House {
    return this.sql.stored(houseFormat, 'SELECT house FROM houses WHERE table_id = ?', tableId) ?? EMPTY_HOUSE;
  }

  /** Far quicker to read than a full house, for a question about its settings, classes or rule sets. */
  withoutCreatures(tableId: string): House {
    // The creatures are the third field of `houseFormat`.
    const query = "SELECT json_replace(house, '$[2]', json('[]')) FROM houses WHERE table_id = ?";
    return this.sql.stored(houseFormat, query, tableId) ?? EMPTY_HOUSE;
  }

  save(tableId: string, version: string, house: House): void {
    const json = toJson(houseFormat, house);
    this.sql.free('houses WHERE table_id = ?', 'house', tableId);
    this.sql.run('INSERT INTO houses (table_id, version, house) VALUES (?, ?, ?)', tableId, version, json);
  }

  rulebookAt(serverId: string, tableId: string): Rulebook {
    const serverVersion = this.versionOf(serverId);
    const serverBook = (): Rulebook =>
      serverVersion ? this.#cached(serverVersion, () => [['server', this.of(serverId)]]) : BUILT_IN_BOOK;
    const tableVersion = tableId === serverId ? '' : this.versionOf(tableId);
    if (!tableVersion) return serverBook();
    const layers = (): Layers => [
      ['server', this.of(serverId)],
      ['table', this.of(tableId)],
    ];
    return this.#cached(`${serverVersion} ${tableVersion}`, layers, serverBook);
  }

  /** A version is never used twice, so a book cached by a change that was rolled back is never asked for again. */
  #cached(versions: string, readLayers: () => Layers, readBelow?: () => Rulebook): Rulebook {
    const cached = this.#books.get(versions);
    if (cached) return cached;
    const layers = readLayers();
    const top = layers.at(-1)?.[1];
    const below = top?.creatures.length === 0 && top.defaultResistance === undefined ? readBelow?.() : undefined;
    const book = rulebookOf(layers, below);
    const creatures = sum((below ? [] : layers).map(([, house]) => house.creatures.length));
    const ruleSets = sum(layers.map(([, house]) => house.ruleSets?.length ?? 0)) * LIMITS.ruleSetCreatures;
    this.#books.set(versions, book, { size: BUILT_IN_BOOK.creatures.all.length + creatures + ruleSets });
    return book;
  }
}
