import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Refusal } from '../basics/refusal.js';
import type { Store } from '../store/store.js';
import type { Gateway } from './gateway.js';

/** Answers 200 when every shard is connected and the database takes a write, and 503 otherwise. */
export async function serveHealth(port: number, gateway: Gateway, store: Store): Promise<Server> {
  const server = createServer(async (_, response) => {
    const database = await store.queue
      .write(() => store.notes.set('health checked', `${Date.now()}`))
      .then(
        () => true,
        () => false,
      );
    const health = { gateway: gateway.isConnected, database };
    response
      .writeHead(health.gateway && database ? 200 : 503, { 'content-type': 'application/json' })
      .end(JSON.stringify(health));
  });
  await once(server.listen(port), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refusal(`Cannot open HEALTH_PORT ${port} (${code}). Choose another, or unset it.`);
  });
  return server;
}
