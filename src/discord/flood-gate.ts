export const FLOOD = { requests: 120, seconds: 10 } as const;

/** Counts each user's requests in windows of a fixed length. Every window starts empty, so memory stays flat. */
export class FloodGate {
  readonly #counts = new Map<string, number>();
  #windowEnd = 0;

  admits(userId: string, now: number): boolean {
    if (now >= this.#windowEnd) {
      this.#counts.clear();
      this.#windowEnd = now + FLOOD.seconds * 1000;
    }
    const count = (this.#counts.get(userId) ?? 0) + 1;
    this.#counts.set(userId, count);
    return count <= FLOOD.requests;
  }
}
