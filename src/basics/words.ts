import { type Mapped, mapText } from '../messages/compose.js';
import { type Message, type Text, t } from '../messages/message.js';

const QUOTE_LENGTH = 60;

/** At most `length` UTF-16 units, never cutting a character in half. */
export const clip = <Given extends Text>(text: Given, length: number): Mapped<Given> =>
  mapText(text, (whole) =>
    whole.length <= length ? whole : `${whole.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`,
  );

/** Combining marks, and two half-width signs that become such marks when they are normalised. */
const MARKS = /[\p{M}\uff9e\uff9f]+/gu;
/** More marks in a row than any name can hold. */
const MOST_MARKS = 100;

/**
 * Use this for users' text. `normalize` takes quadratic time over a run of combining marks, and the time limit
 * (`Backstop`) cannot interrupt that call, so a long run is cut first.
 */
export function normalised(text: string, form: 'NFC' | 'NFKC' | 'NFKD'): string {
  if (!/[^ -~]/.test(text)) return text;
  if (text.length <= MOST_MARKS) return text.normalize(form);
  return text.replace(MARKS, (run) => [...run].slice(0, MOST_MARKS).join('')).normalize(form);
}

/** Anything but ASCII words with single spaces between them. */
const UNTIDY = /[^ -~]|^ | {2}| $/;

/** One line, without the control and direction characters that could disturb the text around it. */
export function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text;
  const line = text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u200b]/gu, '')
    .replace(/ {2,}/g, ' ');
  return normalised(line.trim(), 'NFC');
}

/** What somebody typed, fit to repeat in a message. */
export const quoted = (text: string): Message => t('common.quoted', { text: clip(tidy(text), QUOTE_LENGTH) });

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** `Priest 4`, which is the name that a one-off cleric is found by. Readers are shown `rankText`. */
export const rank = ({ className, level }: { className: string; level: number }): string => `${className} ${level}`;

export const capitalised = <Given extends Text>(text: Given): Mapped<Given> =>
  mapText(text, (whole) => whole.charAt(0).toUpperCase() + whole.slice(1));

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

export const minus = (value: number): string => `${value}`.replace('-', '−');

/** `+ 2` or `− 1`, as a term of a sum. */
export const added = (value: number): string => signed(value).replace(/\d/, ' $&');

export const challengeText = (cr: number): string => (cr > 0 && cr < 1 ? `1/${1 / cr}` : `${cr}`);
