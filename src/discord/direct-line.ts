import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultUserAgent, DiscordAPIError, HTTPError } from 'discord.js';
import { APIVersion } from 'discord-api-types/v10';
import { Pool } from 'undici';

export const CALLBACK_MS = 15_000;
const HEADERS = { 'content-type': 'application/json', 'user-agent': DefaultUserAgent };
const UNSTATED_WAIT_S = 1;

/**
 * Posts JSON to routes that need no token and have no bucket, for a fraction of what discord.js spends on a request.
 * Like discord.js, it waits out a 429, and fails with a `DiscordAPIError` for a 4xx and an `HTTPError` otherwise.
 */
export class DirectLine {
  readonly #pool: Pool;
  readonly #root: string;

  constructor(api: string) {
    const { origin, pathname } = new URL(`${api}/v${APIVersion}`);
    this.#pool = new Pool(origin, { headersTimeout: CALLBACK_MS, bodyTimeout: CALLBACK_MS });
    this.#root = pathname;
  }

  async post(route: string, json: unknown): Promise<void> {
    const request = { method: 'POST', path: this.#root + route, headers: HEADERS, body: JSON.stringify(json) } as const;
    for (;;) {
      const { statusCode: status, headers, body } = await this.#pool.request(request);
      if (status < 300) return void body.dump();
      // A proxy's page of HTML has no code.
      const { code = 0 } = ((await body.json().catch(() => undefined)) ?? {}) as { code?: number };
      // The route holds a token, so the errors are not given it.
      if (status < 400 || status >= 500) throw new HTTPError(status, '', 'POST', '', {});
      if (status !== 429) throw new DiscordAPIError({ code, message: '' }, code, status, 'POST', '', {});
      await sleep((Number(headers['retry-after']) || UNSTATED_WAIT_S) * 1000);
    }
  }
}
