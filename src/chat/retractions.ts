import { unlessRefused } from '../basics/refusal.js';
import type { Action } from '../model/action.js';
import type { Origin, Session } from '../table/session.js';
import { retract } from '../table/undo.js';
import type { Request } from './request.js';

/** Longer than Discord can take to refuse the later replies that stand in the way. */
const WAIT_MS = 60_000;

export interface Unseen {
  request: Request;
  action: Action;
  /** The reply whose controls the action's click used up. */
  usedUp: string | undefined;
}

/**
 * Takes back actions whose replies nobody saw. A player who gets no answer tries again, so several may lie on top of
 * each other: one that cannot be taken back yet waits a while, in case those above it go too.
 */
export class Retractions {
  #blocked: Unseen[] = [];

  constructor(private readonly sessionAt: (origin: Origin) => Session) {}

  #takeBack({ request, action, usedUp }: Unseen): boolean {
    const session = this.sessionAt(request.origin);
    // A refusal comes before any write, so there is nothing to roll back.
    const done = unlessRefused(() => {
      retract(session, action);
      if (usedUp) session.store.controls.giveBack(usedUp);
      return true;
    });
    return done === true;
  }

  /** Whether it could be taken back now. Call it inside a write. */
  add(unseen: Unseen, now: number): boolean {
    const isDone = this.#takeBack(unseen);
    const waiting = this.#blocked
      .filter(({ action }) => now - action.at < WAIT_MS)
      .sort((a, b) => b.action.id - a.action.id);
    const isHere = ({ request }: Unseen): boolean => request.origin.server.id === unseen.request.origin.server.id;
    this.#blocked = isDone ? waiting.filter((each) => !(isHere(each) && this.#takeBack(each))) : [...waiting, unseen];
    return isDone;
  }
}
