import type { Action } from '../model/action.js';
import type { Store } from '../store/store.js';
import type { Attempt } from '../table/attempt.js';
import type { Answer } from './request.js';

/** Strikes off the cards that were seen. Those that come together share one write. */
export class Confirmations {
  #seen: Attempt[] = [];
  #writing: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /** Notes a public card as on its way, and gives what to call once its fate is known. Call it inside the write. */
  expect(action: Action, isRepeat: boolean): Answer['settle'] {
    const { deed } = action;
    if (deed.type !== 'attempt' || deed.secret) return undefined;
    if (!isRepeat)
      this.store.deliveries.begin(
        action.id,
        deed.clerics.flatMap(({ id }) => id ?? []),
      );
    return async (wasSeen) => {
      if (wasSeen) await this.#confirm({ ...action, deed });
      this.store.deliveries.finish(action.id);
    };
  }

  #confirm(attempt: Attempt): Promise<void> {
    const { queue, deliveries } = this.store;
    this.#seen.push(attempt);
    this.#writing ??= queue
      .write(() => {
        this.#writing = undefined;
        for (const { id, deed } of this.#seen.splice(0)) deliveries.confirm(id, deed.clerics);
      })
      .catch((error: unknown) => {
        this.#writing = undefined;
        this.onFault(error);
      });
    return this.#writing;
  }
}
