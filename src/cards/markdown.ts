import type { Reply } from './reply.js';

// Breaks a mention or a link without showing.
const BREAK = '\u200b';

/** Markdown that shows exactly this text: it cannot format, mention or link. */
export const escaped = (text: string): string =>
  text
    .replace(/[\\*_~`|<[\]]|^[#>-]|(?<=^\d+)[.)](?!\d)|:(?=[\w+-]+:)/gm, '\\$&')
    .replace(/@|:(?=\/\/)|discord(?:app)?(?=\.)/gi, `$&${BREAK}`);

export const bold = (text: string): string => `**${escaped(text)}**`;

/** Text in a fixed-width font, where nothing formats but a backtick would end it. */
export const monospaced = (text: string): string => `\`${text.replaceAll('`', 'ˋ').replaceAll('@', `@${BREAK}`)}\``;

export const timestamp = (at: number): string => `<t:${Math.floor(at / 1000)}:f>`;

export const channelMention = (id: string): string => `<#${id}>`;

export const roleMention = (id: string): string => `<@&${id}>`;

export type Emphasis = 'bold' | 'strikethrough' | 'code';

const MARKUP = /\\(.)|`([^`]*)`|(\*\*|~~)((?:\\.|[^\\])*?)\3|<t:(\d+):f>|<(#|@)&?([^>]+)>|\u200b/g;

/** Reads back the Markdown that cards write, for a terminal or a text file. */
export function rendered(
  markdown: string,
  style: (emphasis: Emphasis, text: string) => string = (_, text) => text,
): string {
  return markdown.replace(MARKUP, (_, literal, code, mark, marked, seconds, sigil, name) => {
    if (code !== undefined) return style('code', code.replaceAll(BREAK, ''));
    if (mark) return style(mark === '**' ? 'bold' : 'strikethrough', rendered(marked, style));
    if (seconds) return `${new Date(seconds * 1000).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
    return literal ?? (sigil ? `${sigil}${name}` : '');
  });
}

/** A private reply of plain text. */
export const privately = (text: string): Omit<Reply, 'controls'> => ({ content: escaped(text), isPrivate: true });

export const publicly = (text: string): Omit<Reply, 'controls'> => ({ content: escaped(text) });
