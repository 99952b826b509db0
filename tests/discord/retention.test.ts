import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { APPLICATION_ID } from '../../src/store/file/files.js';
import { VERSION_1 } from '../../src/store/migrations/version-1.js';
import { prepare, query, serve } from '../support/served.js';

const DAY_MS = 86_400_000;

/** Restarts the bot as if so many days had passed, waits for its sweep, and gives the servers that have a table left. */
async function keptAfter(host, days) {
  await host.bot.kill('SIGTERM');
  const ago = days * DAY_MS;
  new Database(host.path)
    .exec(`UPDATE servers SET removed_at = removed_at - ${ago}, used_at = used_at - ${ago}`)
    .close();
  await host.start();
  await host.bot.saying(/Swept/);
  return query(host.path, 'SELECT DISTINCT server_id FROM tables ORDER BY 1').map(({ server_id }) => server_id);
}

test('a place that the bot was never in keeps its data until 24 months after its last use', async () => {
  const host = await serve();
  const { ada } = host;
  const [commandsOnly, uninvited, group, alone] = [
    ada.with({ guildId: '300' }),
    ada.with({ guildId: '400', isUninvited: true }),
    ada.with({ groupId: '7' }),
    ada.with({ guildId: undefined }),
  ];
  for (const place of [commandsOnly, uninvited, group, alone]) await place.do('/turn target:ghoul level:4');
  const [forEver, all] = [
    ['100', `direct ${ada.id}`],
    ['100', '300', '400', `direct ${ada.id}`, 'group 7'],
  ];

  expect(await keptAfter(host, 0)).toEqual(all);
  expect(await keptAfter(host, 730)).toEqual(all);
  expect(await group.usesLeft()).toBe('3 of 4');
  await commandsOnly.do('/rest');
  expect(await keptAfter(host, 3)).toEqual(all.filter((id) => id !== '400'));
  expect(await keptAfter(host, 730)).toEqual(forEver);
  expect(query(host.path, 'SELECT DISTINCT table_id FROM actions')).toHaveLength(1);
});

test('a server that removed the bot keeps its data if people play on with their own installs', async () => {
  const host = await serve({ guildIds: ['100', '200'] });
  for (const guildId of ['100', '200']) await host.ada.with({ guildId }).do('/turn target:ghoul level:4');
  host.discord.options.guildIds = [];
  await keptAfter(host, 0);
  await host.ada.with({ isUninvited: true }).do('/turn target:ghoul');
  await keptAfter(host, 0);
  expect(await keptAfter(host, 31)).toEqual(['100']);
});

test('a server that version 1 took for removed, perhaps wrongly, gets the full 24 months', async () => {
  const host = await prepare();
  new Database(host.path)
    .exec(`${VERSION_1}
      PRAGMA user_version = 1; PRAGMA application_id = ${APPLICATION_ID};
      INSERT INTO servers VALUES ('100', 1, NULL, NULL), ('300', 1, NULL, ${Date.now() - 40 * DAY_MS}), ('400', 1, NULL, NULL), ('terminal', 0, NULL, NULL);
      INSERT INTO tables SELECT id, id, NULL FROM servers`)
    .close();
  await host.start();
  await host.bot.saying(/Swept/);
  expect(await keptAfter(host, 730)).toEqual(['100', '300', '400', 'terminal']);
  expect(await keptAfter(host, 3)).toEqual(['100', 'terminal']);
});
