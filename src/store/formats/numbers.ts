import { LIMITS } from '../../basics/limits.js';
import { damaged, type Format, listOf, number } from './format.js';

/** Past this, a few numbers that lie far apart would take a great many bits. */
const WIDEST_BITS = 4096;
/** Fewer runs are always short enough as they are. */
const FEW_RUNS = 4;

/** The distance to each run of numbers from the end of the last, and its length. */
function runsOf(numbers: readonly number[]): number[] {
  const runs: number[] = [];
  let next = 0;
  for (const each of numbers) {
    if (runs.length > 0 && each === next) runs.push((runs.pop() ?? 0) + 1);
    else runs.push(each - next, 1);
    next = each + 1;
  }
  return runs;
}

function fromRuns(runs: readonly number[]): number[] {
  const numbers: number[] = [];
  let next = 0;
  for (let at = 0; at < runs.length; at += 2) {
    next += runs[at] ?? 0;
    const length = runs[at + 1] ?? damaged('a length');
    if (numbers.length + length > LIMITS.creatures) damaged('a short list');
    for (let taken = 0; taken < length; taken++) numbers.push(next++);
  }
  return numbers;
}

function bitsOf(numbers: readonly number[], first: number, last: number): string {
  const bytes = Buffer.alloc(((last - first) >> 3) + 1);
  for (const each of numbers)
    bytes[(each - first) >> 3] = (bytes[(each - first) >> 3] ?? 0) | (1 << ((each - first) & 7));
  return `${first} ${bytes.toString('base64url')}`;
}

function fromBits(stored: string): number[] {
  const [, first, bits = ''] = /^(\d+) ([\w-]+)$/.exec(stored) ?? damaged('a set of numbers');
  return [...Buffer.from(bits, 'base64url')].flatMap((byte, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bit) => (byte & (1 << bit) ? Number(first) + at * 8 + bit : [])),
  );
}

/** Rising numbers, such as those of some creatures on a board: as runs, or where they are scattered, as one bit each. */
export const rising: Format<number[]> = {
  write(numbers) {
    const runs = runsOf(numbers);
    const [first = 0, last = 0] = [numbers[0], numbers.at(-1)];
    // Bits would lose the order of any that do not rise after all.
    if (runs.length <= 2 * FEW_RUNS || last - first > WIDEST_BITS || runs.some((gap) => gap < 0)) return runs;
    const bits = bitsOf(numbers, first, last);
    return bits.length < 2 * runs.length ? bits : runs;
  },
  read: (stored) => (typeof stored === 'string' ? fromBits(stored) : fromRuns(listOf(number).read(stored))),
};

/** Of lists that share no number, counts each as if those of the earlier lists were not there, so that it takes fewer bits. */
export function closedUp(lists: readonly (readonly number[])[]): number[][] {
  const taken: number[] = [];
  return lists.map((list) => {
    const ranks = list.map((each) => taken.reduce((rank, other) => rank - Number(other < each), each));
    taken.push(...list);
    return ranks;
  });
}

export function spreadOut(lists: readonly (readonly number[])[]): number[][] {
  const taken: number[] = [];
  return lists.map((ranks) => {
    const list = ranks.map((rank) => taken.reduce((each, other) => each + Number(other <= each), rank));
    taken.push(...list);
    taken.sort((a, b) => a - b);
    return list;
  });
}
