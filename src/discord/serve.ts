import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { HostError } from '../basics/host-error.js';
import type { Command } from '../chat/command.js';
import { Dispatcher, REAL_DICE_AND_CLOCK } from '../chat/dispatcher.js';
import { loadLanguages } from '../chat/language-loading.js';
import { type Config, TOKEN_ADVICE } from '../config.js';
import { ENGLISH } from '../messages/language.js';
import { lockForServing } from '../store/file/lock.js';
import { reportUpgradeCopies } from '../store/file/upgrade-copies.js';
import { TimeLimitError } from '../store/queue/backstop.js';
import { Store } from '../store/store.js';
import { applicationMismatch } from './application.js';
import { Gateway } from './gateway.js';
import { serveHealth } from './health.js';
import { InteractionApi } from './interaction-api.js';
import { createLogger, describeError } from './logger.js';
import { Registrar } from './registration.js';
import { Responder } from './responder.js';
import { startSweeping } from './sweep.js';

/** The time allowed for finishing replies. Docker kills the process ten seconds after SIGTERM. */
const SHUTDOWN_MS = 8000;

const STOPPED =
  'Stopped a request that held up the bot for a second. Unless the machine is overloaded, please report this line as a bug';

/** Runs the bot until a signal or a fatal fault, then finishes what is in flight and ends the process. */
export async function serve(commands: readonly Command[], config: Config): Promise<never> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = config;
  if (!token) throw new HostError(`serve needs DISCORD_TOKEN. ${TOKEN_ADVICE}`);
  // By default V8 lets garbage grow to three times the live heap, which is too much for a small host.
  setFlagsFromString('--heap-growing-percent=20');
  // The replies of a batch wait for its commit, which makes V8 take them for long-lived and allocate later ones as such.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const unlock = lockForServing(config.DATABASE_PATH);
  const store = new Store(config.DATABASE_PATH);
  const log = await createLogger(config.LOG_LEVEL);
  reportUpgradeCopies(config.DATABASE_PATH, Date.now(), (line) => log.warn(line));
  const onFault = (error: unknown, command?: string): void =>
    error instanceof TimeLimitError
      ? log.error({ command }, STOPPED)
      : log.error({ command, error: describeError(error) }, 'A request failed');

  const commandIds = new Map<string, string>();
  const dispatcher = new Dispatcher(commands, { ...REAL_DICE_AND_CLOCK, store, onFault, commandIds });
  const responder = new Responder(dispatcher, new InteractionApi(api, log), log);
  const gateway = new Gateway(api, log);
  let isRegistered = false;
  if (config.HEALTH_PORT)
    await serveHealth(config.HEALTH_PORT, store, () => ({ gateway: gateway.isConnected, commands: isRegistered }));

  const start = async (applicationId: string): Promise<void> => {
    const registrar = new Registrar(gateway.client.rest, store, log, applicationId, commandIds);
    startSweeping({ gateway, store, log, applicationId, databasePath: config.DATABASE_PATH });
    gateway.on('interaction', (interaction) => {
      responder.receive(interaction);
      void registrar.withdrawStrayList(interaction);
    });
    isRegistered = await registrar.register(commands, config.DISCORD_GUILD_ID);
  };

  await loadLanguages([ENGLISH]);
  const fatalCause = await new Promise<string | undefined>((stop) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => stop(undefined));
    gateway.on('fatal', stop);
    gateway.once('ready', start);
    gateway.connect(token, (applicationId) => applicationMismatch(store, applicationId, config));
  });
  if (fatalCause) log.fatal(fatalCause);
  else log.info('Stopping');

  await Promise.race([
    Promise.allSettled([gateway.close(), responder.idle()]).then(() => responder.idle()),
    sleep(SHUTDOWN_MS),
  ]);
  store.close();
  unlock();
  // The cause goes to standard error as well, so that it shows at every log level.
  if (fatalCause) console.error(fatalCause);
  process.exit(fatalCause ? 1 : 0);
}
