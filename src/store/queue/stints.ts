import type { Strokes } from '../../basics/strokes.js';
import type { JobOptions, WriteQueue } from './write-queue.js';

const STINT_MS = 10;

/** A few milliseconds of the work, as one job of the queue. */
export function stint<Result>(
  queue: WriteQueue,
  strokes: Strokes<Result>,
  options: JobOptions,
): Promise<IteratorResult<void, Result>> {
  return queue.run(() => {
    const until = performance.now() + STINT_MS;
    let stroke = strokes.next();
    while (!stroke.done && performance.now() < until) stroke = strokes.next();
    return stroke;
  }, options);
}

/** Each stint waits for a turn of its own. If one fails, what the earlier ones wrote stays written. */
export async function inStints<Result>(
  queue: WriteQueue,
  strokes: Strokes<Result>,
  options: JobOptions,
): Promise<Result> {
  for (;;) {
    const { done, value } = await stint(queue, strokes, options);
    if (done) return value;
  }
}
