import Database from 'better-sqlite3';

/**
 * Brings the log to exactly `attempts` entries, each with its receipt. They are copies of the first attempts of the
 * first `characters` characters, dealt in turn, so that each one's history is scattered over the whole file.
 */
export function fillLog(path: string, attempts: number, characters: number): void {
  const db = new Database(path);
  db.pragma('cache_size = -500000');
  db.exec(`
    BEGIN;
    CREATE TEMP TABLE firsts AS
      SELECT row_number() OVER (ORDER BY id) - 1 AS place, actions.*, character_id FROM actions JOIN character_actions ON action_id = id;
    CREATE UNIQUE INDEX temp.firsts_by_place ON firsts (place);
    DELETE FROM actions;
    DELETE FROM character_actions;
    DELETE FROM receipts;
    CREATE TEMP TABLE copies AS
      WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${attempts})
      SELECT n, (n - 1) % ${characters} AS place FROM numbers;
    INSERT INTO actions
      SELECT n, table_id, channel_id, 1000000000000000000 + n, member_id, at, status, entry, changes, parent_id FROM copies JOIN firsts USING (place);
    INSERT INTO character_actions SELECT character_id, n, 'card' FROM copies JOIN firsts USING (place);
    INSERT INTO receipts SELECT interaction_id, at, 0, id FROM actions;
    COMMIT;
  `);
  db.close();
}
