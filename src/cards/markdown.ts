import { anyOf } from '../basics/patterns.js';
import { type Mapped, mapText } from '../messages/compose.js';
import type { Text } from '../messages/message.js';
import type { Reply } from './reply.js';

// A zero-width space, which breaks a mention or a link without showing.
const BREAK = '\u200b';

const SIGN = /[\\*_~`|<[\]]/;
const BLOCK_START = /^[#>-]/;
const LIST_NUMBER_END = /[.)](?<=^\d+.)(?!\d)/;
const EMOJI_START = /:(?=[\w+-]+:)/;
const FORMATTING = anyOf([SIGN, BLOCK_START, LIST_NUMBER_END, EMOJI_START], 'gm');
/** Mentions, addresses and invitations, which no backslash stops. */
const LINKING = /@|:(?=\/\/)|discord(?:app)?(?=\.)/gi;

const NEEDS_ESCAPING = anyOf([FORMATTING, LINKING], 'im');

const escapeMarkdown = (text: string): string =>
  NEEDS_ESCAPING.test(text) ? text.replace(FORMATTING, '\\$&').replace(LINKING, `$&${BREAK}`) : text;

/** Markdown that shows exactly this text: it cannot format, mention or link. */
export const escaped = <Given extends Text>(text: Given): Mapped<Given> => mapText(text, escapeMarkdown);

export const bold = <Given extends Text>(text: Given): Mapped<Given> =>
  mapText(text, (plain) => `**${escapeMarkdown(plain)}**`);

/** Text in a fixed-width font. Nothing in it is formatted, but a backtick would end it, so backticks are replaced. */
export const monospaced = (text: string): string => `\`${text.replaceAll('`', 'ˋ').replaceAll('@', `@${BREAK}`)}\``;

export const timestamp = (at: number): string => `<t:${Math.floor(at / 1000)}:f>`;

export const channelMention = (id: string): string => `<#${id}>`;

export const userMention = (id: string): string => `<@${id}>`;

export const roleMention = (id: string): string => `<@&${id}>`;

export const commandMention = (path: string, id: string): string => `</${path}:${id}>`;

export type Emphasis = 'bold' | 'strikethrough' | 'code';

const ESCAPE = /\\(.)/;
const CODE = /`([^`]*)`/;
const EMPHASIS = /(?<mark>\*\*|~~)((?:\\.|[^\\])*?)\k<mark>/;
const TIMESTAMP = /<t:(\d+):f>/;
const MENTION = /<(#|@)&?([^>]+)>/;
const COMMAND = /<(\/[a-z -]+):\d+>/;
const MARKUP = anyOf([ESCAPE, CODE, EMPHASIS, TIMESTAMP, MENTION, COMMAND, new RegExp(BREAK)], 'g');

/** Reads back the Markdown that cards write, for a terminal or a text file. */
export function rendered(
  markdown: string,
  style: (emphasis: Emphasis, text: string) => string = (_, text) => text,
): string {
  return markdown.replace(MARKUP, (_, literal, code, mark, marked, seconds, sigil, name, command) => {
    if (code !== undefined) return style('code', code.replaceAll(BREAK, ''));
    if (mark) return style(mark === '**' ? 'bold' : 'strikethrough', rendered(marked, style));
    if (seconds) return `${new Date(seconds * 1000).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
    return literal ?? command ?? (sigil ? `${sigil}${name}` : '');
  });
}

/** A private reply of plain text. */
export const privately = (text: Text): Omit<Reply, 'controls'> => ({ content: escaped(text), isPrivate: true });

export const publicly = (text: Text): Omit<Reply, 'controls'> => ({ content: escaped(text) });
