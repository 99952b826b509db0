import type { Sql } from '../sql.js';

/** What the process remembers about itself between runs. */
export class Notes {
  constructor(private readonly sql: Sql) {}

  get(name: string): string | undefined {
    return this.sql.value('SELECT value FROM notes WHERE name = ?', name);
  }

  startingWith(prefix: string): string[] {
    return this.sql.values('SELECT name FROM notes WHERE instr(name, ?) = 1', prefix);
  }

  delete(name: string): void {
    this.sql.run('DELETE FROM notes WHERE name = ?', name);
  }

  set(name: string, value: string): void {
    this.sql.run('REPLACE INTO notes VALUES (?, ?)', name, value);
  }
}
