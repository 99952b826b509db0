import type { APIEmbedField } from 'discord-api-types/v10';
import type { Call } from '../model/call.js';
import type { Picture } from './pictures/picture.js';

export interface Button {
  type: 'button';
  label: string;
  style: 'primary' | 'secondary' | 'danger';
  call: Call;
}

export interface Menu {
  type: 'menu';
  placeholder: string;
  options: { label: string; value: string }[];
  allowsMany: boolean;
  call: Call;
}

export type Control = Button | Menu;

/** An embed. All but its footer is Markdown. The first line of each part must be the one that matters most. */
export interface Card {
  title: string;
  description?: string;
  color: number;
  fields?: APIEmbedField[];
  footer?: { text: string };
}

export interface TextFile {
  name: string;
  /** A long one comes as bytes, compressed if its name ends in `.gz`. */
  text: string | Buffer;
}

/** What both front doors show, at any length. Discord's cuts it to fit. */
export interface Reply {
  /** Markdown: the outcome in a line, for readers who see no embeds. */
  content: string;
  isPrivate?: boolean;
  card?: Card;
  controls?: Control[];
  files?: TextFile[];
  picture?: Picture;
}

export const COLORS = { success: 0xf0b429, failure: 0x6b7280, information: 0x5b8def, warning: 0xd9534f } as const;

export const MENU_OPTIONS = 25;
/** Leaves room for a number or a word in the 100 characters of a label. */
export const LONGEST_NAME_IN_A_MENU = 80;

/** A field of these lines, or none if there are none. */
export function field(name: string, lines: readonly (string | false | undefined)[], inline = false): APIEmbedField[] {
  const value = lines.filter(Boolean).join('\n');
  return value ? [{ name, value, inline }] : [];
}

/** The reply for a reader who will get no picture. */
export function unpictured<Shown extends Reply>(reply: Shown): Shown {
  const { card, picture } = reply;
  if (!card || !picture?.instead) return reply;
  return { ...reply, card: { ...card, description: [picture.instead, card.description].filter(Boolean).join('\n\n') } };
}
