import { sum } from '../basics/numbers.js';
import type { Language } from '../messages/language.js';
import { type Formatted, t } from '../messages/message.js';
import { rendered } from './markdown.js';
import type { Card, Reply } from './reply.js';

const MOST = { content: 2000, title: 256, description: 4096, fieldName: 256, fieldValue: 1024, embed: 6000 } as const;

/**
 * Cuts text at the end of a line if it can, but always keeps the start of the first line. `mark` tells the reader where
 * the rest is.
 */
function cut(text: string, length: number, mark: string): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length - mark.length - 1);
  const lineEnd = head.lastIndexOf('\n');
  if (lineEnd > 0) return `${head.slice(0, lineEnd)}\n${mark}`;
  return `${head.replace(/(?:(?<!\\)\\+|[\ud800-\udbff]|(?<!\\)<[^<>]*)$/, '')}${mark}`;
}

/** The greatest length that any one part may keep, if parts of these lengths are to share `space`. */
function fairShare(lengths: readonly number[], space: number): number {
  let left = space;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share;
    left -= length;
  }
  return space;
}

function fitCard(card: Formatted<Card>, mark: string): Formatted<Card> {
  const { description = '', fields = [], footer } = card;
  const title = cut(card.title, MOST.title, mark);
  const names = fields.map(({ name }) => cut(name, MOST.fieldName, mark));
  const space = MOST.embed - title.length - (footer?.text.length ?? 0) - sum(names.map(({ length }) => length));
  const lengths = fields.map(({ value }) => Math.min(value.length, MOST.fieldValue));
  const share = fairShare([Math.min(description.length, MOST.description), ...lengths], space);
  return {
    ...card,
    title,
    ...(description && { description: cut(description, Math.min(share, MOST.description), mark) }),
    fields: fields.map((field, index) => ({
      ...field,
      name: names[index] ?? '',
      value: cut(field.value, Math.min(share, MOST.fieldValue), mark),
    })),
  };
}

function isWithinLimits({ title, description = '', fields = [], footer }: Formatted<Card>): boolean {
  const fieldsLength = sum(fields.map(({ name, value }) => name.length + value.length));
  return (
    title.length <= MOST.title &&
    description.length <= MOST.description &&
    fields.every(({ name, value }) => name.length <= MOST.fieldName && value.length <= MOST.fieldValue) &&
    title.length + description.length + fieldsLength + (footer?.text.length ?? 0) <= MOST.embed
  );
}

function wholeText({ content, card }: Formatted<Reply>): string {
  const fields = (card?.fields ?? []).map(({ name, value }) => `${name}\n${value}`);
  const parts = [content, card?.title, card?.description, ...fields].flatMap((part) => (part ? rendered(part) : []));
  return `${[...parts, ...(card?.footer?.text ? [card.footer.text] : [])].join('\n\n')}\n`;
}

/** Cuts a reply to Discord's limits, longest part first, and attaches the whole of it if anything was cut. */
export function fit(reply: Formatted<Reply>, language: Language): Formatted<Reply> {
  if (reply.content.length <= MOST.content && (!reply.card || isWithinLimits(reply.card))) return reply;
  const mark = t('card.cut').format(language);
  const content = cut(reply.content, MOST.content, mark);
  const card = reply.card && fitCard(reply.card, mark);
  const files = [...(reply.files ?? []), { name: 'details.txt', text: wholeText(reply) }];
  return { ...reply, content, ...(card && { card }), files };
}
