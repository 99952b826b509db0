/** One expression from its alternatives, so that each can have a name. Their own flags do not count. */
export const anyOf = (alternatives: readonly RegExp[], flags = ''): RegExp =>
  new RegExp(alternatives.map(({ source }) => source).join('|'), flags);
