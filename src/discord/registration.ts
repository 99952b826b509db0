import { createHash } from 'node:crypto';
import type { REST } from 'discord.js';
import { Routes } from 'discord-api-types/v10';
import type { Command } from '../chat/command.js';
import type { Store } from '../store/store.js';
import { definitionsOf } from './definitions.js';

/** Something else may have replaced our commands, so after this long a start sends them again. That costs no quota. */
const TRUSTED_MS = 24 * 60 * 60 * 1000;

/** Answers to interactions need no permission, so the invitation asks for none. */
export const inviteLink = (applicationId: string): string =>
  `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=0`;

/** Sends the commands unless Discord has these very ones from us already. Resolves to whether it sent them. */
export async function register(
  rest: REST,
  store: Store,
  commands: readonly Command[],
  { applicationId, guildId }: { applicationId: string; guildId: string | undefined },
): Promise<boolean> {
  const route = guildId
    ? Routes.applicationGuildCommands(applicationId, guildId)
    : Routes.applicationCommands(applicationId);
  const body = definitionsOf(commands, guildId ? 'guild' : 'global');
  const digest = createHash('sha256').update(JSON.stringify(body)).digest('hex');
  const [sentDigest, sentAt] = store.notes.get(route)?.split(' ') ?? [];
  if (sentDigest === digest && Date.now() - Number(sentAt) < TRUSTED_MS) return false;
  await rest.put(route, { body });
  await store.queue.write(() => store.notes.set(route, `${digest} ${Date.now()}`));
  return true;
}
