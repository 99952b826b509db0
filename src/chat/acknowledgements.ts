import type { Action } from '../model/action.js';
import { isSecretRoll } from '../secrecy/actions.js';
import type { Store } from '../store/store.js';
import type { Attempt } from '../table/attempts/attempt.js';
import type { Answer } from './request.js';

/** Records which public cards were delivered. */
export class Acknowledgements {
  /** Attempts whose cards were delivered, but whose delivery is not yet in the database. */
  readonly #seen: Attempt[] = [];
  /** The write that is waiting in the queue for those attempts. */
  #nextWrite: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /**
   * Notes that a public attempt's card is being sent. Returns a callback to be told whether the card arrived. Call this
   * inside the write.
   */
  expect(action: Action, isRepeat: boolean): Answer['settle'] {
    const { event } = action;
    if (event.type !== 'attempt' || isSecretRoll(event)) return undefined;
    if (!isRepeat)
      this.store.deliveries.begin(
        action.id,
        event.clerics.flatMap(({ id }) => id ?? []),
      );
    return async (wasSeen) => {
      if (wasSeen) await this.#confirm({ ...action, event });
      else this.store.deliveries.finish(action.id);
    };
  }

  /** Cards that arrive before the queue next writes share one write. */
  #confirm(attempt: Attempt): Promise<void> {
    this.#seen.push(attempt);
    this.#nextWrite ??= this.#writeSeen();
    return this.#nextWrite;
  }

  /**
   * If this write fails, the cards still count as being sent rather than lost, and the next confirmation records them.
   */
  async #writeSeen(): Promise<void> {
    const { queue, deliveries } = this.store;
    let taken: Attempt[] | undefined;
    const takeSeen = (): Attempt[] => {
      this.#nextWrite = undefined;
      return this.#seen.splice(0);
    };
    try {
      await queue.write(() => {
        taken = takeSeen();
        for (const { id, event } of taken) deliveries.confirm(id, event.clerics);
      });
      for (const { id } of taken ?? []) deliveries.finish(id);
    } catch (error) {
      this.#seen.push(...(taken ?? takeSeen()));
      this.onFault(error);
    }
  }
}
