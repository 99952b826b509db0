export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const totalCount = (items: readonly { count: number }[]): number => sum(items.map(({ count }) => count));

/** `count` numbers in a row. */
export const placesFrom = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, place) => first + place);

export const numbersBetween = (first: number, last: number): number[] => placesFrom(first, last - first + 1);

export const ascending = (lists: readonly (readonly number[] | undefined)[]): number[] =>
  lists.flatMap((list) => list ?? []).sort((a, b) => a - b);
