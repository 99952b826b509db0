import { once } from 'node:events';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { Gateway } from '../../src/discord/gateway.js';
import { StandIn, TOKEN } from '../stand-in/discord.js';
import { channelOf, guild, interaction } from '../stand-in/payloads.js';

test('discord.js caches no channel, thread, role or user, whatever it hears of', async () => {
  const discord = await StandIn.start({ channels: 5, roles: 5 });
  const gateway = new Gateway(discord.api, pino({ level: 'silent' }));
  onTestFinished(() => gateway.close().then(() => discord.close()));
  gateway.connect(TOKEN);
  await once(gateway.client, 'clientReady');

  discord.gateway.dispatch(0, 'CHANNEL_CREATE', { ...channelOf({ id: '12' }), guild_id: '100' });
  discord.gateway.dispatch(0, 'THREAD_CREATE', { ...channelOf({ id: '13', parentId: '12' }), guild_id: '100' });
  discord.gateway.dispatch(0, 'GUILD_UPDATE', guild('100', 5, 5));
  void discord.send(
    interaction({ id: '1', name: 'Ada', guildId: '100', channel: { id: '14' } }, 2, { type: 1, name: 'help' }),
  );
  await once(gateway, 'interaction');

  const { channels, users, guilds } = gateway.client;
  const { roles, members } = guilds.cache.get('100');
  expect([channels, roles, members, users].map(({ cache }) => cache.size)).toEqual([0, 0, 0, 1]);
});
