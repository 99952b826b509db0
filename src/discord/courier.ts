import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, REST } from 'discord.js';
import { type APIInteraction, RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Logger } from './logger.js';
import { describeError } from './logger.js';
import type { Callback, Message } from './messages.js';

/** Nobody saw what was `refused`, or came too late and found its interaction `expired`. With `unknown`, somebody may have. */
export type Fate = 'delivered' | 'refused' | 'expired' | 'unknown';

const RETRY_WAITS_MS = [50, 200, 600];

/** Sends answers to Discord, and says what became of each. */
export class Courier {
  readonly #rest: REST;

  constructor(
    api: string,
    private readonly log: Logger,
  ) {
    // The library's own retries would hide whether an earlier try may have landed. Its global limit does not apply to interactions.
    this.#rest = new REST({ api, retries: 0, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  }

  respond({ id, token }: APIInteraction, { body, files = [] }: Callback): Promise<Fate> {
    return this.#deliver(id, () =>
      this.#rest.post(Routes.interactionCallback(id, token), { body, files, auth: false }),
    );
  }

  edit({ id, token, application_id }: APIInteraction, { data, files }: Message): Promise<Fate> {
    return this.#deliver(id, () =>
      this.#rest.patch(Routes.webhookMessage(application_id, token), { body: data, files, auth: false }),
    );
  }

  async #deliver(interaction: string, send: () => Promise<unknown>): Promise<Fate> {
    for (let tries = 0; ; tries++) {
      try {
        await send();
        return 'delivered';
      } catch (error) {
        const isAnswer = error instanceof DiscordAPIError;
        if (isAnswer && error.code === RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) return 'delivered';
        this.log.warn({ interaction, error: describeError(error) }, 'A reply did not get through');
        if (isAnswer && tries > 0) return 'unknown';
        if (isAnswer) return error.status === 404 || error.status === 401 ? 'expired' : 'refused';
        const wait = RETRY_WAITS_MS[tries];
        if (wait === undefined) return 'unknown';
        await sleep(wait);
      }
    }
  }
}
