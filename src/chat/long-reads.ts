import pLimit from 'p-limit';
import { Refusal } from '../basics/refusal.js';

const AT_ONCE = 2;
const MOST_OF_A_USER = 10;

/** A long read holds what it has gathered in memory, so only a few go on at once, and only one of each user's. */
export class LongReads {
  readonly #limit = pLimit(AT_ONCE);
  readonly #ofUser = new Map<string, Promise<unknown>[]>();

  async run<Result>(userId: string, read: () => Promise<Result>): Promise<Result> {
    const own = this.#ofUser.get(userId) ?? [];
    if (own.length >= MOST_OF_A_USER) {
      throw new Refusal(`I am still making ${MOST_OF_A_USER} long answers for you. Wait for those, and ask again.`);
    }
    const result = Promise.allSettled(own).then(() => this.#limit(read));
    this.#ofUser.set(userId, own);
    own.push(result);
    try {
      return await result;
    } finally {
      own.shift();
      if (own.length === 0) this.#ofUser.delete(userId);
    }
  }
}
