import type { Sql } from './sql.js';

/** What the process remembers about itself between runs. */
export class Notes {
  constructor(private readonly sql: Sql) {}

  get(name: string): string | undefined {
    return this.sql.value('SELECT value FROM notes WHERE name = ?', name);
  }

  set(name: string, value: string): void {
    this.sql.run('REPLACE INTO notes VALUES (?, ?)', name, value);
  }
}
