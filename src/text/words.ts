const QUOTE_LENGTH = 60;

const numerals = new Intl.NumberFormat('en');
const conjunction = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** At most `length` UTF-16 units, never cutting a character in half. */
export const clip = (text: string, length: number): string =>
  text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;

/** One line, without the control and direction characters that could disturb the text around it. */
export const tidy = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/ {2,}/g, ' ')
    .trim()
    .normalize('NFC');

/** What somebody typed, fit to repeat in a message. */
export const quote = (text: string): string => `“${clip(tidy(text), QUOTE_LENGTH)}”`;

export const numeral = (value: number): string => numerals.format(value);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${numeral(count)} ${count === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const shortened = (items: readonly string[], most: number): readonly string[] =>
  items.length <= most ? items : [...items.slice(0, most - 1), `${numeral(items.length - most + 1)} more`];

export const allOf = (items: readonly string[], most = items.length): string =>
  conjunction.format(shortened(items, most));

export const oneOf = (items: readonly string[], most = items.length): string =>
  disjunction.format(shortened(items, most));

/** Ascending numbers as `#1–3, #7`. */
export function numberRuns(numbers: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs.map(([first, last]) => (first === last ? `#${first}` : `#${first}–${last}`)).join(', ');
}
