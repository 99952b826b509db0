import { setTimeout as sleep } from 'node:timers/promises';
import { DiscordAPIError, type RawFile, REST } from 'discord.js';
import {
  type APIInteraction,
  type MessageFlags,
  RESTJSONErrorCodes,
  InteractionResponseType as Response,
  Routes,
} from 'discord-api-types/v10';
import { CALLBACK_MS, DirectLine } from './direct-line.js';
import type { Logger } from './logger.js';
import { describeError } from './logger.js';
import type { Callback, Message } from './messages.js';

/** Nobody saw what was `refused`, or came too late and found its interaction `expired`. With `unknown`, somebody may have. */
export type Delivery = 'delivered' | 'refused' | 'expired' | 'unknown';

const RETRY_WAITS_MS = [50, 200, 600];
/** More than this could miss Discord's three seconds on a slow uplink. */
const LARGE_BYTES = 64 * 1024;
/** Time for 10 MiB at 300 kbit/s, and for two more tries before the interaction's 15 minutes are up. */
const UPLOAD_MS = 280_000;

const bytesOf = (files: readonly RawFile[]): number =>
  files.reduce((total, { data }) => total + Buffer.byteLength(data as Uint8Array), 0);

/** Sends answers to Discord, and says what became of each. */
export class Courier {
  readonly #rest: REST;
  readonly #line: DirectLine;
  readonly #deferred = new WeakMap<APIInteraction, Promise<Delivery>>();

  constructor(
    api: string,
    private readonly log: Logger,
  ) {
    // The library's own retries would hide whether an earlier try may have landed. Its global limit does not apply to interactions.
    this.#rest = new REST({ api, retries: 0, timeout: UPLOAD_MS, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.#line = new DirectLine(api);
  }

  /** A message with large files is deferred, and follows as an edit. So does whatever is sent in its place after that. */
  async respond(interaction: APIInteraction, { body, files = [] }: Callback): Promise<Delivery> {
    const isUpdate = body.type === Response.UpdateMessage;
    const isMessage = isUpdate || body.type === Response.ChannelMessageWithSource;
    if (!isMessage) return this.#callBack(interaction, body);

    if (!this.#deferred.has(interaction) && bytesOf(files) <= LARGE_BYTES)
      return this.#callBack(interaction, body, files);
    const delivery = await this.defer(interaction, isUpdate, body.data?.flags);
    if (delivery === 'refused' || delivery === 'expired') {
      this.#deferred.delete(interaction);
      return delivery;
    }
    // The first response has fixed whether the message is private.
    const { flags, ...data } = body.data ?? {};
    return this.edit(interaction, { data, files });
  }

  /** Buys 15 minutes for the answer. Only the first call for an interaction sends anything. */
  defer(interaction: APIInteraction, isUpdate: boolean, flags: MessageFlags | undefined): Promise<Delivery> {
    const body: Callback['body'] = isUpdate
      ? { type: Response.DeferredMessageUpdate }
      : { type: Response.DeferredChannelMessageWithSource, data: { flags } };
    const delivery = this.#deferred.get(interaction) ?? this.#callBack(interaction, body);
    this.#deferred.set(interaction, delivery);
    return delivery;
  }

  #callBack({ id, token }: APIInteraction, body: Callback['body'], files: RawFile[] = []): Promise<Delivery> {
    const route = Routes.interactionCallback(id, token);
    return this.#deliver(id, () =>
      files.length === 0
        ? this.#line.post(route, body)
        : this.#rest.post(route, { body, files, auth: false, signal: AbortSignal.timeout(CALLBACK_MS) }),
    );
  }

  edit({ id, token, application_id }: APIInteraction, { data, files }: Message): Promise<Delivery> {
    return this.#deliver(id, () =>
      this.#rest.patch(Routes.webhookMessage(application_id, token), { body: data, files, auth: false }),
    );
  }

  async #deliver(interaction: string, send: () => Promise<unknown>): Promise<Delivery> {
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
