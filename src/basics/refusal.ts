/**
 * A user's mistake, as apart from a bug. It is answered in private, and whatever the request changed is rolled back.
 * The message is plain text that names the cause and the next step. It is escaped whole, so it may quote users.
 */
export class Refusal extends Error {}

/** The value, or the refusal that was thrown instead. */
export function valueOrRefusal<Value>(work: () => Value): Value | Refusal {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export function unlessRefused<Value>(work: () => Value): Value | undefined {
  const value = valueOrRefusal(work);
  return value instanceof Refusal ? undefined : value;
}
