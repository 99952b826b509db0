import Database from 'better-sqlite3';

export { repeatLog } from '../tests/support/long-log.js';

/** Drops all of the log but its first actions. */
export function keepFirst(path: string, actions: number): void {
  new Database(path)
    .exec(`
      DELETE FROM character_actions WHERE action_id > ${actions};
      DELETE FROM receipts WHERE action_id > ${actions};
      DELETE FROM actions WHERE id > ${actions};
    `)
    .close();
}

/** The pages in use, indexes and all, wherever the write-ahead log has got to. */
export function bytesStored(path: string): number {
  const db = new Database(path, { readonly: true });
  const pragma = (name: string): number => Number(db.pragma(name, { simple: true }));
  const bytes = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  db.close();
  return bytes;
}
