import { anyOf } from '../../basics/patterns.js';
import { tidy } from '../../basics/words.js';
import { perWordList, type WordList } from '../../messages/word-list.js';

const OPENING_MARKS = /(?<![\p{L}\p{N}_`~])[_`~]{1,3}(?=[\p{L}\p{N}*#])/u;
const CLOSING_MARKS = /(?<=[^ _`~])[_`~]{1,3}(?![\p{L}\p{N}_`~])/u;
const MARKS = anyOf([OPENING_MARKS, CLOSING_MARKS], 'gu');

/** The stars that open an emphasis. Does not match the star of `ghouls *3`. */
const OPENING_STARS = String.raw`(?<![^ (\[,;|])(\*{1,3})(?=[^ *])(?!\d+(?:$|[,;]))`;
/** Any character before the next emphasis opens. */
const INSIDE = String.raw`(?:(?![ (\[,;|]\*+[^ *]).)`;

/** Patterns for Markdown emphasis. The stars of `HD 2*` close an emphasis only if no other stars do. */
const emphasesOf = perWordList(({ stats: { labels } }) => {
  const notAfterHitDice = String.raw`(?<!${labels.hd}:? ?[\d+½/-]{1,7}\*{0,3})`;
  const notBeforeHd = String.raw`(?!\*| ?${labels.hd.first}\b(?! ?:? ?\d))`;
  return [
    new RegExp(String.raw`${OPENING_STARS}(${INSIDE}+?)(?=\1)${notAfterHitDice}\1${notBeforeHd}`, 'giu'),
    new RegExp(String.raw`${OPENING_STARS}(${INSIDE}+)\1`, 'g'),
  ];
});

/** The margin of a quotation, or of a table with one cell to a line. Not the sign of `>5 HD`. */
const MARGIN = /^\s*(?:(?:>+(?!\d) ?)+|\|(?!.*\|))/;
const BULLET = /^\s*[-•] +/;
/** What sites put beside a heading, and the `[!note]` that opens a callout in Obsidian. */
const DECORATION = /(?<=\p{L}) ?(?:[🔗¶]|\[edit\])\s*$|^\[![\w-]{1,30}\][-+]?/gu;
/** `[[Page]]` or `[[Page|text]]`. */
const WIKI_LINK = /\[\[(?:[^[\]|]{1,200}\|)?([^[\]|]{1,80})\]\]/g;
const LINK = /\[([^[\]]{1,80})\]\([^()\s]{0,200}[./#][^()\s]{1,200}\)/g;
const SPOILER = /(?<![^ ])\|\|([^ |][^|]{0,80})\|\|(?![^ ,;.])/g;
/** A row of a table with two columns is a label and its value, or a number and its entry. */
const ROW = /^\|?([^|]+)\|([^|]+)\|\s*$/;
const asLabelled = (_row: string, label: string, value: string): string =>
  /^\s*\d+\s*$/.test(label) ? `${label} | ${value}` : `${label.trimEnd().replace(/:$/, '')}:${value}`;

/** A line of YAML, as notes keep stats: `"hit_dice": "3d8"` or `ac: !!int "12"`. */
const YAML_FIELD = /^\s*("?)([a-z_]{2,30})\1:(?: (?:!!int )?(.*))?$/;
/** Quotes are removed from the `name` field and from numbers. Around other words they stay, and mark a name. */
const withoutYaml = (_field: string, _quote: string, key: string, value = ''): string =>
  `${key.replaceAll('_', ' ')}: ${value.replace(key === 'name' ? /^"(.*)"$/ : /^"([-\d].*)"$/, '$1')}`;

/** The dash of `Wis- 8` is a colon, and no minus sign. */
const DASH_AS_COLON = /(?<=\p{L})- (?=[+\d])/gu;

/** A web page's line break may be lost with no space in its place, as in `ZombieArmor Class`. */
const RUN_TOGETHER = /(?<=\p{Ll}{2})(?=\p{Lu})/gu;
const openerOf = perWordList(
  ({ stats: { armourClass, hitPoints, labels } }) =>
    new RegExp(String.raw`(?:${armourClass}|${hitPoints}|${labels.hd}|${labels.cr}):? ?\d`, 'iuy'),
);

function withLostSpaces(line: string, words: WordList): string {
  const opener = openerOf(words);
  return line.replace(RUN_TOGETHER, (_, index: number) => {
    opener.lastIndex = index;
    return opener.test(line) ? ' ' : '';
  });
}

const WITHOUT_MARKUP = /^[\p{L}\d ,]*$/u;

function plainLine(marked: string, words: WordList): string {
  const spaced = withLostSpaces(marked, words);
  if (WITHOUT_MARKUP.test(spaced)) return tidy(spaced);
  const typed = spaced
    .replace(MARGIN, '')
    .replace(BULLET, '')
    .replace(DECORATION, '')
    .replace(YAML_FIELD, withoutYaml)
    .replace(WIKI_LINK, '$1')
    .replace(LINK, '$1')
    .replace(SPOILER, '$1')
    .replace(DASH_AS_COLON, ': ')
    .replace(ROW, asLabelled);
  if (!/[*_`~]/.test(typed)) return tidy(typed);
  const line = tidy(typed).replace(MARKS, '').replaceAll('\\*', '*');
  return emphasesOf(words).reduce((text, emphasis) => text.replace(emphasis, '$2'), line);
}

/** Tidy lines, without blank ones or the Markdown that comes along with a paste. */
export const withoutMarkdown = (typed: string, words: WordList): string =>
  typed
    .split('\n')
    .map((line) => plainLine(line, words))
    .filter(Boolean)
    .join('\n');
