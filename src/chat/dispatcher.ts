import { randomInt } from 'node:crypto';
import { privately } from '../cards/markdown.js';
import type { Reply } from '../cards/reply.js';
import type { Die } from '../engine/dice.js';
import { isBusy, sqliteCode } from '../store/database.js';
import type { Action } from '../store/log.js';
import type { Store } from '../store/store.js';
import { DAYS_KEPT } from '../table/retention.js';
import { type Origin, Session } from '../table/session.js';
import { retract } from '../table/undo.js';
import { LIMITS } from '../text/limits.js';
import { Refusal, valueOrRefusal } from '../text/refusal.js';
import { quote } from '../text/words.js';
import { type Command, type Handler, Offer, type Step } from './command.js';
import { type Fetched, readOptions } from './options.js';
import { repeatedReply } from './repeats.js';
import { type Answer, type ClickRequest, type CommandRequest, type Request, readControlId } from './request.js';

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;
/** Nobody is waiting for a retraction, so it can outlast a long lock. */
const RETRACTION_PATIENCE_MS = 8000;

export interface Surroundings {
  store: Store;
  die: Die;
  now: () => number;
  /** Told of bugs and storage faults, never of refusals. */
  onFault: (error: unknown) => void;
}

export const REAL_WORLD: Pick<Surroundings, 'die' | 'now'> = { die: (sides) => randomInt(sides) + 1, now: Date.now };

const refusalReply = (refusal: Refusal): Reply => ({
  ...privately(refusal.message),
  ...(refusal instanceof Offer && { controls: refusal.controls }),
});

function faultReply(error: unknown): Reply {
  if (isBusy(error))
    return privately('The database is busy or locked, so nothing was rolled, spent or changed. Try again in a moment.');
  const cause = sqliteCode(error) ? 'I could not save that (the disk may be full)' : 'Something went wrong on my side';
  return privately(
    `${cause}, so nothing was rolled, spent or changed. Try again, and tell the bot's host if it goes on.`,
  );
}

/** Takes requests from either front door, and answers each once its changes are on the disk. */
export class Dispatcher {
  readonly #handlers: Map<string, Handler>;
  readonly #steps: Map<string, Step>;
  readonly #world: Surroundings;

  constructor(commands: readonly Command[], world: Surroundings) {
    this.#handlers = new Map(commands.flatMap(({ handlers }) => handlers).map((each) => [each.path, each]));
    this.#steps = new Map(commands.flatMap(({ steps = [] }) => steps).map((each) => [each.name, each]));
    this.#world = world;
  }

  /** Never rejects: a refusal and a fault are answers too. */
  async handle(request: Request): Promise<Answer> {
    try {
      const file = request.kind === 'command' ? await this.#fetchFile(request) : undefined;
      return await this.#world.store.queue.write(() => this.#answer(request, file), {
        owner: request.origin.caller.id,
      });
    } catch (error) {
      if (error instanceof Refusal) return { reply: refusalReply(error) };
      this.#world.onFault(error);
      return { reply: faultReply(error) };
    }
  }

  /** For autocomplete. `typed` has every option so far, as text. */
  suggest(origin: Origin, path: string, focused: string, typed: Record<string, string>): string[] {
    const found = this.#handlers.get(path);
    const option = found?.options[focused];
    const text = typed[focused] ?? '';
    if (!found || option?.type !== 'text' || text.length > LONGEST_SUGGESTION) return [];
    try {
      const session = this.#session(origin);
      found.guard?.(session);
      const fitting = option.suggest?.(session, text, typed).filter(({ length }) => length <= LONGEST_SUGGESTION);
      return [...new Set(fitting)].slice(0, MOST_SUGGESTIONS);
    } catch (error) {
      if (!(error instanceof Refusal)) this.#world.onFault(error);
      return [];
    }
  }

  #session(origin: Origin): Session {
    return new Session(this.#world.store, origin, this.#world.now(), this.#world.die);
  }

  #handlerAt(session: Session, path: string): Handler {
    const found = this.#handlers.get(path);
    if (!found) throw new Refusal(`I have no command ${quote(`/${path}`)}. See /help.`);
    found.guard?.(session);
    return found;
  }

  async #fetchFile({ origin, path, options }: CommandRequest): Promise<Fetched | undefined> {
    const upload = Object.values(options).find((given) => given.kind === 'file')?.upload;
    if (!upload) return undefined;
    this.#handlerAt(this.#session(origin), path);
    const tooLarge = new Refusal(`${quote(upload.name)} is too large: a file can be at most 1 MB.`);
    if (upload.size > LIMITS.fileBytes) throw tooLarge;
    const bytes = await upload.read();
    if (bytes.length > LIMITS.fileBytes) throw tooLarge;
    return { name: upload.name, bytes };
  }

  #answer(request: Request, file: Fetched | undefined): Answer {
    const { store } = this.#world;
    const { interactionId, server, caller } = request.origin;
    const session = this.#session(request.origin);
    const receipt = store.receipts.of(interactionId);
    if (receipt) return { reply: repeatedReply(session, receipt) };

    const outcome = valueOrRefusal(() =>
      request.kind === 'click' ? this.#click(session, request) : this.#run(session, request, file),
    );
    const refused = outcome instanceof Refusal;
    if (refused) store.queue.startOver();
    if (session.isServerMarkedRemoved) store.servers.markPresent(server.id);
    const answer = refused ? { reply: refusalReply(outcome) } : outcome;
    const action = refused ? undefined : session.recorded;
    store.receipts.add(interactionId, session.now, { refused, actionId: action?.id });

    const { controls, isPrivate } = answer.reply;
    if (controls?.length) {
      const set = {
        tableId: session.table.id,
        userId: isPrivate ? caller.id : null,
        calls: controls.map(({ call }) => call),
      };
      store.controls.add(interactionId, server.id, session.now, set);
    }
    return action ? { ...answer, retract: () => this.#retract(request, action) } : answer;
  }

  #run(session: Session, { path, options }: CommandRequest, file: Fetched | undefined): Answer {
    const found = this.#handlerAt(session, path);
    return { reply: found.run(session, readOptions(found.options, options, file)) };
  }

  #click(session: Session, { controlId, picked, origin }: ClickRequest): Answer {
    const { setId, place } = readControlId(controlId);
    const set = session.store.controls.byId(setId);
    const call = set?.calls[place];
    const found = call && this.#steps.get(call.step);
    const again = 'Run the command again for a fresh one.';
    if (!set || !call || !found)
      throw new Refusal(`That control has expired: they last ${DAYS_KEPT.control} days. ${again}`);
    if (set.tableId !== session.table.id) throw new Refusal(`That control belongs to another table. ${again}`);
    if ((set.userId ?? origin.caller.id) !== origin.caller.id)
      throw new Refusal(`That control is somebody else's. ${again}`);
    if (set.spent) throw new Refusal(`That control was already used, and acts only once. ${again}`);
    if (call.offered && (picked.length === 0 || picked.some((value) => !call.offered?.includes(value)))) {
      throw new Refusal('That was not one of the choices. Pick from the menu.');
    }
    if (found.once) session.store.controls.setSpent(setId, true);
    return { reply: found.run(session, call.state, [...new Set(picked)]), inPlace: found.inPlace };
  }

  async #retract(request: Request, action: Action): Promise<boolean> {
    const { store, onFault } = this.#world;
    const takeBack = (): true => {
      retract(this.#session(request.origin), action);
      if (request.kind === 'click') store.controls.setSpent(readControlId(request.controlId).setId, false);
      return true;
    };
    return store.queue.write(takeBack, { patienceMs: RETRACTION_PATIENCE_MS }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) onFault(error);
      return false;
    });
  }
}
