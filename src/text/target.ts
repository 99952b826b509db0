import { checkedCreatures, LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { quote, tidy } from '../basics/words.js';
import { type HitDice, readHitDice } from './hit-dice.js';

/** One kind of creature as it was typed. It has a name, Hit Dice, or both. */
export interface Mention {
  name: string;
  count?: number;
  hitDice?: HitDice;
  /** Creatures picked by their numbers on the board. */
  numbers?: number[];
}

export type Target = 'all' | Mention[];

export const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
const COUNT_WORDS = new Map([
  ['a dozen', 12],
  ['an', 1],
  ['a', 1],
  ['zero', 0],
  ...NUMBER_WORDS.map((word, place): [string, number] => [word, place + 1]),
]);

// Room for the longest name with a count, Hit Dice and a list of numbers.
const LONGEST_ENTRY = 200;
const MOST_ENTRIES = 100;
const EXAMPLES = 'Try 6 skeletons, a wight and 2 ghouls, or 8 HD.';

/** What stands between two entries. The plus of `4+1 HD` does not, and `1,000` is one number. */
export const TARGET_SEPARATOR =
  /, ?and |,(?!000\b|(?<=^\d+,)\d{3}\b)|;|&| and |(?<!\d ?)\+|(?<!hd:? ?\d+ ?)\+(?! ?\d+\** ?-?(?:hd|hit|$))/gi;

const HIT_DICE_PATTERN = String.raw`(?:[½¼]|1 ?/ ?[248]|\d*[.,]5|\d+(?: ?[-+−–] ?\d{1,3})?)\*{0,3}`;
const HIT_DICE = new RegExp(
  String.raw`(?:^|(?<=[ (x×]))(?:(${HIT_DICE_PATTERN})[ -]?(?:hd|hit dice|hit die)\b|hd:? ?(${HIT_DICE_PATTERN})(?![\d/]))`,
  'i',
);
const EACH = /(?:^| )(?:each|apiece)\.?$/i;
const BOARD_NUMBER = /# ?(\d+)(?: ?[-–] ?#?(\d+))?/g;
const LEADING_COUNT = new RegExp(
  String.raw`^(?:([-+−]?\d[\d.,/-]*(?:d\d+)?)(?: ?[x×*](?= |$)| ?×| |$|(?=\p{L}{3}))|(${[...COUNT_WORDS.keys()].join('|')})(?: |$))`,
  'iu',
);
const TRAILING_COUNT = /(?:(?:^| )x|[×*]) ?([-+−]?\d[\d.,]*)$| \((\d+)\)$/i;

const checkedCount = (count: number): number => checkedCreatures('a target', count);

function readCount(typed: string): number {
  const digits = typed.replace(/,(?=\d{3}\b)/g, '');
  const count = COUNT_WORDS.get(typed.toLowerCase()) ?? (/^\+?\d+$/.test(digits) ? Number(digits) : 0);
  if (count < 1) throw new Refusal(`The number of creatures must be a whole number, at least 1, not ${quote(typed)}.`);
  return checkedCount(count);
}

function readNumbers(text: string): number[] {
  return [...text.matchAll(BOARD_NUMBER)].flatMap(([typed, from, to = from]) => {
    const [first, last] = [Number(from), Number(to)];
    if (first < 1 || last < first || !Number.isSafeInteger(last)) {
      throw new Refusal(`${quote(typed)} is not a number on the board. Try #3 or #1-4.`);
    }
    return Array.from({ length: checkedCount(last - first + 1) }, (_, step) => first + step);
  });
}

function readEntry(typed: string): Mention {
  if (typed.length > LONGEST_ENTRY) {
    throw new Refusal(`${quote(typed)} is too long: a name has at most ${LIMITS.nameLength} characters.`);
  }
  let rest = typed;
  const take = (pattern: RegExp): string | undefined => {
    const match = pattern.exec(rest);
    if (match) rest = tidy(rest.replace(pattern, ' ').replace(/\( *\)/, ''));
    return match?.[1] ?? match?.[2];
  };

  const numbers = readNumbers(rest);
  rest = tidy(rest.replace(BOARD_NUMBER, ' '));
  const hitDice = take(HIT_DICE);
  if (hitDice !== undefined) rest = rest.replace(EACH, '');
  rest = rest.replace(/^all (?:of )?(?:the )?|^the (?=\d)/i, '');
  const counts = [take(LEADING_COUNT), take(TRAILING_COUNT)].filter((count) => count !== undefined);
  if (counts.length + Math.sign(numbers.length) > 1) {
    throw new Refusal(`${quote(typed)} says how many twice. ${EXAMPLES}`);
  }
  if (/\bhd\b/i.test(rest)) throw new Refusal(`I cannot read the Hit Dice in ${quote(typed)}. Try 8 HD or 3 x 4+1 HD.`);

  const isNameless = hitDice !== undefined && /^(?:creatures?|undead|monsters?)?(?: ?(?:of|with))?\W*$/iu.test(rest);
  return {
    name: isNameless && !/\P{ASCII}/u.test(rest) ? '' : rest,
    ...(counts[0] !== undefined && { count: readCount(counts[0]) }),
    ...(hitDice !== undefined && { hitDice: readHitDice(hitDice) }),
    ...(numbers.length > 0 && { numbers }),
  };
}

/** Reads what a cleric aims at. It knows the grammar, not the creatures. */
export function readTarget(typed: string): Target {
  const text = tidy(typed);
  if (/^(?:all|all of them|everything|everyone)\.?$/i.test(text)) return 'all';

  const entries: Mention[] = [];
  for (const piece of text.split(TARGET_SEPARATOR).map(tidy).filter(Boolean)) {
    const entry = readEntry(piece);
    const previous = entries.at(-1);
    const numbersSoFar = previous?.numbers;
    if (previous && !previous.hitDice && entry.hitDice && !entry.name && !entry.count && EACH.test(piece))
      previous.hitDice = entry.hitDice;
    else if (entry.name || entry.hitDice) entries.push(entry);
    else if (entry.numbers && numbersSoFar) checkedCount(numbersSoFar.push(...entry.numbers));
    else throw new Refusal(`${quote(piece)} names no creature. ${EXAMPLES}`);
    if (entries.length > MOST_ENTRIES)
      throw new Refusal(`A target lists at most ${MOST_ENTRIES} entries. Give counts, as in 6 skeletons.`);
    checkedCount(entries.reduce((total, { count, numbers }) => total + (count ?? numbers?.length ?? 1), 0));
  }
  if (entries.length === 0) throw new Refusal(`Name what the cleric faces. ${EXAMPLES}`);
  return entries;
}
