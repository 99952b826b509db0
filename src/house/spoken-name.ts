import { tidy } from '../basics/words.js';
import type { Rulebook } from '../rules/rulebook.js';

const LEADING_NATURE = /^(?:undead|demon|devil)s?$/i;
/** `Strahd, the Betrayer` and `Orcus, Prince of Undeath` are in their spoken order already. */
const EPITHET = /^the |\bof /i;
/** `Vampire, Bat Form` is no “Bat Form Vampire”. */
const FORM = / form$/i;

/** An index's `Dragon, Red, Young` as it is spoken, unless the name is known in another order. */
function spokenOrder(book: Rulebook, parts: string[]): string {
  const [head = '', ...rest] = parts;
  const [asListed, tail] = [parts.join(' '), rest.join(' ')];
  const reversed = parts.toReversed().join(' ');
  const known = [reversed, asListed, ...(LEADING_NATURE.test(head) ? [tail] : [])].find((name) =>
    book.creatures.exact(name),
  );
  if (!known && FORM.test(tail)) return `${head} (${tail})`;
  return known ?? (EPITHET.test(tail) || LEADING_NATURE.test(tail) ? asListed : reversed);
}

/** `Skeleton, Giant (Burning)` is the Giant Skeleton (Burning). */
export function spokenName(book: Rulebook, written: string): string {
  const [, main = written, bracketed = ''] = /^([^(]+)(\(.*\))$/.exec(written) ?? [];
  const parts = main.split(',').map(tidy).filter(Boolean);
  return parts.length > 1 ? tidy(`${spokenOrder(book, parts)} ${bracketed}`) : written;
}
