import Database from 'better-sqlite3';

/** Columns that tell one interaction from another, whose copies must differ. */
const OWN_COLUMNS = ['id', 'action_id', 'interaction_id'];

/**
 * Makes the log `times` as long, by copying every action that it has, in order, with all that names the action. It does
 * not know what the rows hold, so it serves for any stored format.
 */
export function repeatLog(path, times) {
  const db = new Database(path);
  db.pragma('cache_size = -500000');
  const last = db.prepare('SELECT max(id) FROM actions').pluck().get();
  const copy = (table, key) => {
    const columns = db.pragma(`table_info(${table})`).map(({ name }) => name);
    // An id of the same length as Discord's, and below any that it would give.
    const fresh = (name) =>
      name === 'interaction_id' ? `1000000000000000000 + ${key} + n * ${last}` : `${name} + n * ${last}`;
    db.exec(`
      CREATE TEMP TABLE originals AS SELECT * FROM ${table} WHERE ${key} IS NOT NULL;
      WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${times - 1})
      INSERT INTO ${table} SELECT ${columns.map((name) => (OWN_COLUMNS.includes(name) ? fresh(name) : name))}
        FROM numbers CROSS JOIN originals;
      DROP TABLE originals;
    `);
  };
  db.transaction(() => {
    copy('actions', 'id');
    copy('character_actions', 'action_id');
    copy('receipts', 'action_id');
  })();
  db.close();
}
