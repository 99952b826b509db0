import type { Store } from '../store/store.js';
import { deleteExpired, deleteRemovedServers } from '../table/retention.js';
import type { Gateway } from './gateway.js';
import type { Logger } from './logger.js';
import { describeError } from './logger.js';

const EVERY_MS = 60 * 60 * 1000;
/** Nobody waits for these writes, so they can outlast a long lock. */
const PATIENTLY = { patienceMs: 60_000 };

/** Follows which servers the bot is in, and deletes what has expired: once all shards are up, then every hour. */
export function keepHouse(gateway: Gateway, store: Store, log: Logger): void {
  const onFault = (error: unknown): void =>
    log.error({ error: describeError(error) }, 'Housekeeping failed; it runs again in an hour');
  const note = (work: () => void): Promise<void> => store.queue.write(work, PATIENTLY).catch(onFault);

  const sweep = async (): Promise<void> => {
    const servers = await store.queue.write(() => {
      deleteExpired(store, Date.now());
      const present = gateway.serverIds();
      return present ? deleteRemovedServers(store, present, Date.now()) : 0;
    }, PATIENTLY);
    store.wipeDeleted();
    if (servers > 0) log.info({ servers }, 'Deleted the data of servers that removed the bot');
  };

  gateway.on('joined', (id) => note(() => store.servers.markPresent(id)));
  gateway.on('removed', (id) => note(() => store.servers.markRemoved(id, Date.now())));
  gateway.on('ready', () => gateway.isConnected && sweep().catch(onFault));
  setInterval(() => sweep().catch(onFault), EVERY_MS).unref();
}
