import { hash } from 'node:crypto';
import { DiscordAPIError, type REST, type RouteLike } from 'discord.js';
import { ApplicationIntegrationType as Install, Routes } from 'discord-api-types/v10';
import { DAY_MS } from '../basics/limits.js';
import type { Command } from '../chat/command.js';
import type { Store } from '../store/store.js';
import { definitionsOf, type Reach } from './definitions.js';
import type { Logger } from './logger.js';
import { describeError } from './logger.js';

/** Something else may have replaced our commands, so after this long a start sends them again. That costs no quota. */
const TRUSTED_MS = DAY_MS;

const USER_INSTALL_IS_OFF =
  'Discord refused user installs, so the commands are registered for servers only. To allow them, tick User Install ' +
  "on the application's Installation page in the Developer Portal, and restart the bot";

/** Answers to interactions need no permission, so the invitation asks for none. */
export function installAdvice(applicationId: string, reach: Reach | undefined): string {
  const link = `https://discord.com/oauth2/authorize?client_id=${applicationId}`;
  const invite = `Invite the bot with ${link}&scope=bot+applications.commands&permissions=0&integration_type=${Install.GuildInstall}`;
  if (reach === 'guild' || reach === 'servers only') return invite;
  return `${invite} or install it on your own account with ${link}&scope=applications.commands&integration_type=${Install.UserInstall}`;
}

/** Keeps one list of the commands on Discord, which would show a server's own list beside the global one. */
export class Registrar {
  readonly #globalRoute: RouteLike;
  readonly #withdrawn = new Set<string>();
  #route: RouteLike | undefined;

  constructor(
    private readonly rest: REST,
    private readonly store: Store,
    private readonly log: Logger,
    private readonly applicationId: string,
  ) {
    this.#globalRoute = Routes.applicationCommands(applicationId);
  }

  async register(commands: readonly Command[], guildId: string | undefined): Promise<Reach> {
    // Withdrawing the global list would take the commands from every other server.
    const isGlobal = !guildId || this.store.notes.get(this.#globalRoute) !== undefined;
    if (guildId && isGlobal)
      this.log.warn('DISCORD_GUILD_ID is not used: the commands are registered everywhere already');
    const route = isGlobal ? this.#globalRoute : Routes.applicationGuildCommands(this.applicationId, guildId);
    const reach = await this.#sendWidest(route, commands, isGlobal ? 'global' : 'guild');
    this.#route = route;
    for (const sent of this.store.notes.startingWith(`/applications/${this.applicationId}/guilds/`)) {
      await this.#withdraw(sent as RouteLike);
    }
    return reach;
  }

  /** Somebody used a command from that server's own list, which a run with another database may have left there. */
  async noticeListIn(guildId: string): Promise<void> {
    if (this.#route === this.#globalRoute)
      await this.#withdraw(Routes.applicationGuildCommands(this.applicationId, guildId));
  }

  async #sendWidest(route: RouteLike, commands: readonly Command[], reach: Reach): Promise<Reach> {
    try {
      await this.#send(route, definitionsOf(commands, reach));
      return reach;
    } catch (error) {
      if (reach !== 'global' || !(error instanceof DiscordAPIError && error.status === 400)) throw error;
      await this.#send(route, definitionsOf(commands, 'servers only'));
      this.log.warn(USER_INSTALL_IS_OFF);
      return 'servers only';
    }
  }

  /** Unless Discord has these very ones from us already. */
  async #send(route: RouteLike, body: unknown): Promise<void> {
    const { notes, queue } = this.store;
    const digest = hash('sha256', JSON.stringify(body));
    const [sentDigest, sentAt] = notes.get(route)?.split(' ') ?? [];
    if (sentDigest === digest && Date.now() - Number(sentAt) < TRUSTED_MS) return;
    await this.rest.put(route, { body });
    await queue.write(() => notes.set(route, `${digest} ${Date.now()}`));
    this.log.info('Registered the commands');
  }

  async #withdraw(route: RouteLike): Promise<void> {
    if (route === this.#route || this.#withdrawn.has(route)) return;
    this.#withdrawn.add(route);
    try {
      await this.rest.put(route, { body: [] }).catch((error: unknown) => {
        // A server that has removed the application has lost its list too.
        if (!(error instanceof DiscordAPIError && [403, 404].includes(error.status))) throw error;
      });
      await this.store.queue.write(() => this.store.notes.delete(route));
      this.log.info({ route }, "Withdrew a server's own copy of the commands");
    } catch (error) {
      this.log.warn({ route, error: describeError(error) }, "Could not withdraw a server's own copy of the commands");
    }
  }
}
