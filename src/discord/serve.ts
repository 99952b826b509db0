import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Refusal } from '../basics/refusal.js';
import type { Command } from '../chat/command.js';
import { Dispatcher, REAL_WORLD } from '../chat/dispatcher.js';
import { type Config, TOKEN_ADVICE } from '../config.js';
import { lockForServing } from '../store/file/lock.js';
import { Store } from '../store/store.js';
import { Courier } from './courier.js';
import { Gateway } from './gateway.js';
import { serveHealth } from './health.js';
import type { Logger } from './logger.js';
import { createLogger, describeError } from './logger.js';
import { installAdvice, Registrar } from './registration.js';
import { Responder } from './responder.js';
import { startUpkeep } from './upkeep.js';

/** Docker waits ten seconds after SIGTERM. */
const SHUTDOWN_MS = 8000;

/** A failure is only logged, since the commands that Discord has already still work. */
async function register(
  commands: readonly Command[],
  { DISCORD_GUILD_ID: guildId }: Config,
  applicationId: string,
  { gateway, store, log }: { gateway: Gateway; store: Store; log: Logger },
): Promise<void> {
  const registrar = new Registrar(gateway.client.rest, store, log, applicationId);
  gateway.on('interaction', ({ data }) => {
    if (data && 'guild_id' in data && data.guild_id) void registrar.noticeListIn(data.guild_id);
  });
  const reach = await registrar.register(commands, guildId).catch((error: unknown) => {
    const advice = guildId
      ? 'Invite the bot to the server of DISCORD_GUILD_ID, then restart it'
      : 'A restart tries again';
    log.error({ error: describeError(error) }, `Could not register the commands. ${advice}`);
    return undefined;
  });
  log.info(`Ready. ${installAdvice(applicationId, reach)}`);
}

/** Runs the bot until a signal or a fatal fault, then finishes what is in flight and ends the process. */
export async function serve(commands: readonly Command[], config: Config): Promise<never> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = config;
  if (!token) throw new Refusal(`serve needs DISCORD_TOKEN. ${TOKEN_ADVICE}`);
  // Left alone, V8 lets garbage grow to three times what is alive, which a small host would pay for.
  setFlagsFromString('--heap-growing-percent=20');
  const unlock = lockForServing(config.DATABASE_PATH);
  const store = new Store(config.DATABASE_PATH);
  const log = await createLogger(config.LOG_LEVEL);
  const onFault = (error: unknown): void => log.error({ error: describeError(error) }, 'A request failed');

  const dispatcher = new Dispatcher(commands, { ...REAL_WORLD, store, onFault });
  const responder = new Responder(dispatcher, new Courier(api, log), log);
  const gateway = new Gateway(api, log);
  if (config.HEALTH_PORT) await serveHealth(config.HEALTH_PORT, gateway, store);
  startUpkeep(gateway, store, log);

  gateway.on('interaction', (interaction) => responder.receive(interaction));
  gateway.once('ready', (applicationId) => register(commands, config, applicationId, { gateway, store, log }));

  const fatalCause = await new Promise<string | undefined>((stop) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop(undefined));
    gateway.on('fatal', stop);
    gateway.connect(token);
  });
  if (fatalCause) log.fatal(fatalCause);
  else log.info('Stopping');

  await Promise.race([
    Promise.allSettled([gateway.close(), responder.idle()]).then(() => responder.idle()),
    sleep(SHUTDOWN_MS),
  ]);
  store.close();
  unlock();
  // On standard error as well, so that the cause is told at every log level.
  if (fatalCause) console.error(fatalCause);
  process.exit(fatalCause ? 1 : 0);
}
