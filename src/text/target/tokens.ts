// Cuts a target into tokens. Each is matched where the last one ended, and none looks far ahead, so time is linear.

import { tidy } from '../../basics/words.js';
import { COUNT_IN_DIGITS, COUNT_IN_WORDS, DICE } from './counts.js';
import { DESCRIPTION, NUMBER_LABELS, PROSE_LABELS, WORD_LABELS } from './labels.js';
import type { Span } from './mention.js';

const END = String.raw`(?![\p{L}\p{N}])`;
const NO_LETTER = String.raw`(?!\p{L})`;
const IS = String.raw`\.? ?[:=]? ?`;
const SIGNED = String.raw`[-+−–] ?\d{1,2}(?!\d)`;
const SCORE = String.raw`(?:\d{1,2}|[-–—]) ?\((?:${SIGNED}|0)\)`;
const NUMERAL = String.raw`[\d½⅓⅔¼¾⅛]`;

const HD = `(?:hds?|h[.]d[.]?|hit ?di(?:ce|e))${NO_LETTER}`;
const HP = `(?:hps?|hit points?)${NO_LETTER}`;
const FRACTION = String.raw`(?:[½⅓⅔¼¾⅛]|\d ?[/⁄] ?\d{1,2})`;
// A plus with spaces round it may begin the next creature: `HD 4 + 2 ghouls`.
const BONUS = String.raw`(?:[-+−–—](?:\d*d)?\d+(?:-\d+)?|(?: ?[-+−–] ?| to | or )\d+(?![\d/]|d\d| ?[x×] ?\d| (?!${HD}|(?:each|${NUMBER_LABELS}|${WORD_LABELS})\b)\p{L}))`;
const HIT_DICE = String.raw`(?:\d+[ +-]?(?=${FRACTION}))?(?:${FRACTION}(?: ?d\d+)?|\d*\.\d+|\d*d\d+|\d+)(?:[/⁄]\d+){0,5}\*{0,4}${BONUS}?(?: plus \d+d\d+${BONUS}?)?(?:\+(?! ?\d)| or more)?\*{0,4}`;
/** In `AC 7 HD 2` the label belongs to the number after it, but in `7 HD 30 hp` to the one before. */
const NOT_BEFORE_VALUE = String.raw`(?! ?[:=]? ?${NUMERAL}(?![\d+*/-]{0,9} ?(?:${HP}|${HD}|xp\b|ac\b)(?! ?[:=]? ?${NUMERAL})))`;
const HIT_DICE_FIRST = `${HIT_DICE}[ -]?${HD}${NOT_BEFORE_VALUE}`;
const TURNS_AS = '(?:turn(?:s|ed)?|treat(?:ed)?|counts?) (?:as|like)(?: an?)?';

/** In the order that they are tried. */
const PATTERNS = {
  quoted: String.raw`(?<![^ (\[,])["“](?!(?:${COUNT_IN_WORDS}) )\p{L}(?:(?!\bhd\b)[^"“”]){0,60}["”](?!$(?<=^["“][^"“”]*.))`,
  'hit dice': String.raw`(?:${TURNS_AS} )?(?:${HIT_DICE_FIRST}|${HD}${IS}(?:(?:1[-–]|1?d)?[1-8] ?${HP}(?! ?[:=]? ?\d)|${HIT_DICE}))`,
  cr: String.raw`(?:cr|challenge(?: rating)?)${IS}(?:${FRACTION}|\d*\.\d+|\d+)`,
  'turn resistance': String.raw`\+ ?\d+ turn resistance|turn resistance${IS}\(?\+? ?\d+(?:(?<=\(\+? ?\d+)\))?`,
  save: `(?:wis(?:dom)?(?: sav(?:e|ing throw))?|sav(?:e|ing throw))${IS}${SIGNED}|wis(?:dom)?${IS}\\d{1,2} ${SIGNED} ${SIGNED}`,
  wisdom: `wis(?:dom)?${IS}${SCORE}|str dex con int wis cha(?: ${SCORE}){5}`,
  advantage: `advantage${END}(?! (?:on|against|when|if) (?![^.;]{0,80}turn))`,
  'turns as': `${TURNS_AS}${END}`,
  'bare hd': String.raw`(?:[-−]\d+ ?)?${HD}`,
  pieces: String.raw`# ?\d+(?: ?[-–] ?#?\d+)?`,
  measure: String.raw`(?:${DICE}|\d+(?:[-–,]\d+)?) ?(?:${HP}|(?:xp|ac)\b)${NOT_BEFORE_VALUE}|(?:${DESCRIPTION})${END}`,
  'times before': String.raw`(?:${DICE}|\d+(?:,\d{3})?) ?(?:x(?!\p{L})|×|\*(?= ))|(?:${COUNT_IN_WORDS}) [x×](?= )`,
  'times after': String.raw`(?:[x×]|(?:[x×] |\* ?)(?!${HIT_DICE_FIRST}))(?:${DICE}|\d+[-–]\d+|[-+−]?\d+(?:,000)?(?:\.\d+)?)${END}`,
  'number word': String.raw`(?:${COUNT_IN_WORDS})(?![\p{L}\p{N}'’]|-\p{L})`,
  number: String.raw`(?:(?<![\p{L}\p{N})\]])|(?![-+−]))(?:${COUNT_IN_DIGITS})(?:${END}|(?=\p{L}{3}))`,
  'number label': String.raw`(?:${NUMBER_LABELS})(?: ?[:=]|(?=\.? ?[-+−–—(]?${NUMERAL}| [-–—](?!\p{L})))`,
  'word label': `(?:${WORD_LABELS})${NO_LETTER}(?![-'’]\\p{L})(?: ?[:=])?`,
  'prose label': `(?:${PROSE_LABELS})${NO_LETTER}(?![-'’]\\p{L})(?: ?[:=])?`,
  and: `&|\\+|(?:and|as well as)${END}`,
  with: `(?:(?:along |together )?with|plus|(?:led|accompanied|guarded) by)${END}`,
  comma: ',',
  stop: String.raw`[;|]|\.(?= )`,
  open: String.raw`[(\[{]`,
  close: String.raw`[)\]}]`,
  word: String.raw`[\p{L}\p{N}\p{So}](?:[\p{L}\p{N}\p{M}\p{So}\p{Sk}\u200c\u200d]|['’-]{1,2}(?!${HD})(?=\p{L}))*`,
  mark: '[^ ]',
} as const;

export type TokenType = keyof typeof PATTERNS;

export interface Token extends Span {
  type: TokenType;
  text: string;
}

const MATCHERS = Object.entries(PATTERNS).map(
  ([type, pattern]) => [type as TokenType, new RegExp(pattern, 'iuy')] as const,
);

function tokenAt(text: string, start: number): Token | undefined {
  for (const [type, matcher] of MATCHERS) {
    matcher.lastIndex = start;
    if (matcher.test(text)) return { type, text: text.slice(start, matcher.lastIndex), start, end: matcher.lastIndex };
  }
  return undefined;
}

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < text.length; ) {
    const token = text[at] === ' ' ? undefined : tokenAt(text, at);
    if (token) tokens.push(token);
    at = token?.end ?? at + 1;
  }
  return tokens;
}

const oneOfTypes =
  (...types: TokenType[]) =>
  (token: Token | undefined): boolean =>
    token !== undefined && types.includes(token.type);

export const isSeparator = oneOfTypes('and', 'with', 'comma', 'stop');
export const isCount = oneOfTypes('number', 'number word', 'times before', 'times after');
export const isLabel = oneOfTypes('number label', 'word label', 'prose label');
export const isRating = oneOfTypes('hit dice', 'cr');
export const isFigure = oneOfTypes('hit dice', 'cr', 'turn resistance', 'save', 'wisdom', 'advantage');

const OPENER = String.raw`(?<![^ (\[,;|])(\*{1,3})(?=[^ *])(?!\d+(?:$|[,;]))`;
const INSIDE = String.raw`(?:(?![ (\[,;|]\*+[^ *]).)`;
const EMPHASES = [
  // The stars of `HD 2*` close an emphasis only when no others do.
  new RegExp(
    String.raw`${OPENER}(${INSIDE}+?)(?<!(?:hd|dice|die):? ?[\d+½/-]{1,7}\*{0,3})\1(?!\*| ?hd\b(?! ?:? ?\d))`,
    'gi',
  ),
  new RegExp(String.raw`${OPENER}(${INSIDE}+)\1`, 'g'),
];

/** One line, without the Markdown that comes along with a paste. */
export function withoutMarkdown(typed: string): string {
  const line = tidy(typed).replace(
    /(?<![\p{L}\p{N}_`~])[_`~]{1,3}(?=[\p{L}\p{N}*#])|(?<=[^ _`~])[_`~]{1,3}(?![\p{L}\p{N}_`~])/gu,
    '',
  );
  return EMPHASES.reduce((text, emphasis) => text.replace(emphasis, '$2'), line.replaceAll('\\*', '*'));
}
