import { expect, test } from 'vitest';
import { deleteExpired, deleteExpiredServers } from '../../src/table/retention.js';
import { openGameOnDisk } from '../support/on-disk.js';
import { query } from '../support/served.js';

const OWN_GAME = 'format: 1\nsettings: { rules: ours }\nrule-sets: { ours: { extends: 5e, title: Ours } }\n';
const NEW_TABLES = ['wordings', 'undelivered', 'lurkers', 'hidden_kinds', 'rooms'];

/** The tables that have any row, but for those that are the database's own. */
const filled = (path) =>
  query(path, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('sqlite_sequence', 'control_keys')`)
    .map(({ name }) => name)
    .filter((name) => query(path, `SELECT 1 FROM ${name}`).length > 0);

async function playEverything({ path, execute }, user) {
  await user.press(await user.upload('house.yaml', OWN_GAME), 'Apply');
  await user.do(
    '/encounter add target:2 ghouls hidden:true',
    '/encounter add target:wight lurking:true',
    '/encounter prepare name:Crypt target:lich',
    '/turn target:all level:4 ability:16',
  );
  execute('INSERT INTO undelivered SELECT character_id, action_id FROM character_actions');
  expect(filled(path)).toEqual(expect.arrayContaining(NEW_TABLES));
}

test('nothing is left of a server that has expired', async () => {
  const game = await openGameOnDisk();
  await playEverything(game, game.admin);
  const later = game.world.time + 800 * 86_400_000;
  await game.store.queue.write(() => [...deleteExpiredServers(game.store, later), ...deleteExpired(game.store, later)]);
  expect(filled(game.path)).toEqual([]);
});

test("nothing is left of a person's private table but marks that name nobody", async () => {
  const game = await openGameOnDisk();
  const before = filled(game.path);
  const alone = game.ada.with({ guildId: undefined });
  await playEverything(game, alone);
  await game.ada.press(await game.ada.run('/privacy delete'), 'Delete my data');
  expect(filled(game.path).sort()).toEqual([...before, 'used_replies'].sort());
  for (const name of filled(game.path))
    expect(JSON.stringify(query(game.path, `SELECT * FROM ${name}`))).not.toContain(game.ada.id);
});

test("on a server, a person's characters and lost cards go, and what they prepared stays with the table", async () => {
  const game = await openGameOnDisk();
  await playEverything(game, game.admin);
  await game.admin.press(await game.admin.run('/privacy delete'), 'Delete my data');
  const left = filled(game.path);
  expect(['members', 'characters', 'undelivered', 'rooms'].filter((name) => left.includes(name))).toEqual(['rooms']);
  for (const name of left)
    expect(JSON.stringify(query(game.path, `SELECT * FROM ${name}`))).not.toMatch(new RegExp(`${game.admin.id}|Admin`));
});
