import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Picture } from '../cards/pictures/picture.js';

/** Past this many, a reply goes without its picture; the figures are in its text too. */
const MOST_WAITING = 100;
const IDLE_MS = 60_000;

/** Draws on a thread of its own, which loads the drawing library when first needed and ends when idle. */
export class Painter {
  #worker: Worker | undefined;
  #idle: NodeJS.Timeout | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  constructor(private readonly onFault: (error: unknown) => void) {}

  /** A PNG, or undefined if it could not be drawn. */
  async draw(picture: Picture): Promise<Uint8Array | undefined> {
    if (this.#waiting >= MOST_WAITING) return undefined;
    clearTimeout(this.#idle);
    this.#waiting++;
    const drawn = this.#queue.then(() => this.#drawNow(picture));
    this.#queue = drawn;
    const png = await drawn;
    if (--this.#waiting === 0) this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
    return png;
  }

  async #drawNow(picture: Picture): Promise<Uint8Array | undefined> {
    try {
      this.#worker ??= new Worker(new URL('./painter-thread.js', import.meta.url));
      this.#worker.postMessage(picture);
      const [png] = await once(this.#worker, 'message');
      return png;
    } catch (error) {
      this.onFault(error);
      this.stop();
      return undefined;
    }
  }

  stop(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
