// A common noun has a capital only where it begins a sentence, and a nested message cannot tell where it stands. So the
// noun is marked, and the outermost message decides.

/** Marks a noun whose capital depends on its place. Unicode keeps this code point free for a program's own use. */
const MARK = '\ufdd1';
const MARKED_START = new RegExp(String.raw`(?<=(?:^|\n|[.!?] | · )[*¿¡]{0,3})${MARK}(.)`, 'gu');

export const capitalIfFirst = (text: string): string => (/^\p{Ll}/u.test(text) ? MARK + text : text);

/**
 * For users' text, which has been escaped by now. Marks are replaced rather than removed, since removing a mark could
 * join the halves of a link.
 */
export const withoutForgedMarks = (text: string): string =>
  text.includes(MARK) ? text.replaceAll(MARK, '\ufffd') : text;

export const withCapitals = (text: string): string =>
  text.includes(MARK)
    ? text.replace(MARKED_START, (_, letter: string) => letter.toUpperCase()).replaceAll(MARK, '')
    : text;
