import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteraction,
  type APIInteraction,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { privately } from '../cards/markdown.js';
import type { Dispatcher } from '../chat/dispatcher.js';
import type { Answer, Request } from '../chat/request.js';
import type { Courier, Fate } from './courier.js';
import { FLOOD, FloodGate } from './flood-gate.js';
import { describeError, type Logger } from './logger.js';
import { messageOf } from './messages.js';
import type { Painter } from './painter.js';
import { clickRequest, commandRequest, originOf, unwrap } from './requests.js';

/** A picture that takes longer follows its text as an edit. */
const PICTURE_PATIENCE_MS = 1200;

const TOO_FAST = privately(
  `That is too fast: the limit is ${FLOOD.requests} commands in ${FLOOD.seconds} seconds. Nothing was spent. Wait a moment, and try again.`,
);

/** Answers interactions: from the payload to the dispatcher, and from its answer back to Discord. */
export class Responder {
  readonly #inFlight = new Map<string, Promise<void>>();
  readonly #commandGate = new FloodGate();
  readonly #suggestionGate = new FloodGate();

  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly courier: Courier,
    private readonly painter: Painter,
    private readonly log: Logger,
  ) {}

  receive(interaction: APIInteraction): void {
    const { id } = interaction;
    // A repeat of an event that is still being answered needs no answer of its own.
    if (this.#inFlight.has(id)) return;
    const work = this.#respond(interaction)
      .catch((error: unknown) => this.log.error({ interaction: id, error: describeError(error) }, 'Could not answer'))
      .finally(() => this.#inFlight.delete(id));
    this.#inFlight.set(id, work);
  }

  /** Resolves when nothing is in flight. */
  async idle(): Promise<void> {
    while (this.#inFlight.size > 0) await Promise.all(this.#inFlight.values());
  }

  async #respond(interaction: APIInteraction): Promise<void> {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.#suggest(interaction);
    if (interaction.type === InteractionType.MessageComponent)
      return this.#answer(interaction, clickRequest(interaction));
    if (interaction.type !== InteractionType.ApplicationCommand) return;
    return this.#answer(interaction, commandRequest(interaction as APIChatInputApplicationCommandInteraction));
  }

  async #suggest(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const origin = originOf(interaction);
    const { path, options } = unwrap(interaction.data as Parameters<typeof unwrap>[0]);
    const focused = options.find((option) => 'focused' in option && option.focused)?.name ?? '';
    const typed = Object.fromEntries(options.map(({ name, value }) => [name, String(value ?? '')]));
    const isAdmitted = this.#suggestionGate.admits(origin.caller.id, performance.now());
    // Discord may send back either the label or the value, so they are the same.
    const choices = (isAdmitted ? this.dispatcher.suggest(origin, path, focused, typed) : []).map((name) => ({
      name,
      value: name,
    }));
    await this.courier.respond(interaction, {
      type: InteractionResponseType.ApplicationCommandAutocompleteResult,
      data: { choices },
    });
  }

  async #answer(interaction: APIInteraction, request: Request): Promise<void> {
    const started = performance.now();
    if (!this.#commandGate.admits(request.origin.caller.id, started)) {
      await this.#send(interaction, { reply: TOO_FAST });
      return;
    }
    const hasFile = request.kind === 'command' && Object.values(request.options).some(({ kind }) => kind === 'file');
    const fate = await (hasFile ? this.#answerLater(interaction, request) : this.#answerNow(interaction, request));
    this.log.debug(
      { interaction: interaction.id, kind: request.kind, fate, ms: Math.round(performance.now() - started) },
      'Answered',
    );
  }

  /** A download may outlast Discord's three seconds. Whatever takes a file answers in private. */
  async #answerLater(interaction: APIInteraction, request: Request): Promise<Fate> {
    const type = InteractionResponseType.DeferredChannelMessageWithSource;
    const fate = await this.courier.respond(interaction, { type, data: { flags: MessageFlags.Ephemeral } });
    if (fate === 'refused') return fate;
    const { reply } = await this.dispatcher.handle(request);
    return this.courier.edit(interaction, messageOf(reply, interaction.id));
  }

  async #answerNow(interaction: APIInteraction, request: Request): Promise<Fate> {
    const answer = await this.dispatcher.handle(request);
    const { reply } = answer;
    const drawing = reply.picture && this.painter.draw(reply.picture);
    const png = drawing && (await Promise.race([drawing, sleep(PICTURE_PATIENCE_MS, undefined, { ref: false })]));

    const fate = await this.#send(interaction, answer, png);
    if (fate === 'refused') await this.#recover(interaction, answer, png !== undefined);
    else if (drawing && !png) {
      const late = await drawing;
      if (late) await this.courier.edit(interaction, messageOf(reply, interaction.id, late));
    }
    return fate;
  }

  #send(interaction: APIInteraction, { reply, inPlace }: Answer, png?: Uint8Array): Promise<Fate> {
    const { data, files } = messageOf(reply, interaction.id, png);
    if (inPlace) return this.courier.respond(interaction, { type: InteractionResponseType.UpdateMessage, data }, files);
    if (reply.isPrivate) data.flags = MessageFlags.Ephemeral;
    return this.courier.respond(interaction, { type: InteractionResponseType.ChannelMessageWithSource, data }, files);
  }

  /** Nobody saw the reply. If it was the reply that Discord refused, rather than its lateness, a plainer one may pass. */
  async #recover(interaction: APIInteraction, answer: Answer, hadPicture: boolean): Promise<void> {
    const wasTakenBack = await answer.retract?.();
    if (wasTakenBack) this.log.warn({ interaction: interaction.id }, 'Took back an action whose reply Discord refused');
    const outcome = wasTakenBack
      ? 'so I took the action back. Nothing was spent; try again'
      : 'but whatever you changed stands';
    await this.#send(interaction, hadPicture ? answer : { reply: privately(`Discord refused my reply, ${outcome}.`) });
  }
}
