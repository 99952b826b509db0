import { randomInt } from 'node:crypto';
import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import { quote } from '../basics/words.js';
import { privately } from '../cards/markdown.js';
import type { Reply } from '../cards/reply.js';
import type { Die } from '../engine/dice.js';
import { isBusy, sqliteCode } from '../store/sql.js';
import type { Store } from '../store/store.js';
import { type Origin, Session } from '../table/session.js';
import { type Clicked, Clicks } from './clicks.js';
import { type Command, type Handler, handlersOf, Offer } from './command.js';
import { issueControls } from './controls.js';
import { readFile, readOptions } from './options.js';
import { repeatedReply } from './repeats.js';
import type { IssuedReply } from './request.js';
import { type Answer, type CommandRequest, hasFile, type Request, type SuggestionRequest } from './request.js';
import type { Unseen } from './retractions.js';
import { Retractions } from './retractions.js';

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

type Outcome = Partial<Clicked> & { reply: Reply };

const refusalReply = (refusal: Refusal): Reply => ({
  ...privately(refusal.message),
  ...(refusal instanceof Offer && { controls: refusal.controls }),
});

function faultReply(error: unknown): IssuedReply {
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
  readonly #clicks: Clicks;
  readonly #world: Surroundings;
  readonly #retractions = new Retractions((origin) => this.#session(origin));

  constructor(commands: readonly Command[], world: Surroundings) {
    this.#handlers = new Map(handlersOf(commands).map((each) => [each.path, each]));
    this.#clicks = new Clicks(commands.flatMap(({ reactions = [] }) => reactions));
    this.#world = world;
  }

  /** Never rejects: a refusal and a fault are answers too. */
  async handle(request: Request): Promise<Answer> {
    try {
      const file = hasFile(request) ? await this.#readFile(request) : undefined;
      return await this.#world.store.queue.write(() => this.#answer(request, file), {
        owner: request.origin.caller.id,
      });
    } catch (error) {
      if (error instanceof Refusal) return { reply: privately(error.message) };
      this.#world.onFault(error);
      return { reply: faultReply(error) };
    }
  }

  async suggest({ origin, path, focused, typed }: SuggestionRequest): Promise<string[]> {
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

  #readFile({ origin, path, options }: CommandRequest): Promise<unknown> {
    return readFile(this.#handlerAt(this.#session(origin), path).options, options, origin.caller.id);
  }

  #answer(request: Request, file: unknown): Answer {
    const { store } = this.#world;
    const { interactionId } = request.origin;
    const session = this.#session(request.origin);
    const receipt = store.receipts.of(interactionId);
    if (receipt) return { reply: this.#issue(session, repeatedReply(session, receipt)) };

    const outcome = valueOrRefusal(() =>
      request.type === 'click' ? this.#clicks.answer(session, request) : this.#run(session, request, file),
    );
    const refused = outcome instanceof Refusal;
    if (refused) store.queue.startOver();
    const { reply, inPlace = false, usedUp }: Outcome = refused ? { reply: refusalReply(outcome) } : outcome;
    const action = refused ? undefined : session.recorded;
    store.receipts.add(interactionId, session.now, { refused, actionId: action?.id });
    const answer = { reply: this.#issue(session, reply), inPlace };
    return action ? { ...answer, retract: () => this.#retract({ request, action, usedUp }) } : answer;
  }

  #issue(session: Session, made: Reply): IssuedReply {
    const { reply, toStore } = issueControls(session, made);
    if (toStore) session.store.controls.add(toStore);
    return reply;
  }

  #run(session: Session, { path, options }: CommandRequest, file: unknown): Outcome {
    const found = this.#handlerAt(session, path);
    return { reply: found.run(session, readOptions(found.options, options, file)) };
  }

  #retract(unseen: Unseen): Promise<boolean> {
    const { store, now, onFault } = this.#world;
    return store.queue
      .write(() => this.#retractions.add(unseen, now()), { patienceMs: RETRACTION_PATIENCE_MS })
      .catch((error: unknown) => {
        onFault(error);
        return false;
      });
  }
}
