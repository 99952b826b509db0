import { Refusal, unlessRefused, valueOrRefusal } from '../../basics/refusal.js';
import { tidy } from '../../basics/words.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { readCreatureName } from '../fields.js';
import { withoutMarkup } from './cells.js';

const LEADING_NATURE = /^(?:undead|demon|devil)s?$/i;
/** `Strahd, the Betrayer` and `Orcus, Prince of Undeath` are in their spoken order already. */
const EPITHET = /^the |\bof /i;

/** An index's `Dragon, Red, Young` as it is spoken, unless the name is known in another order. */
function spokenOrder(book: Rulebook, parts: string[]): string {
  const [head = '', ...rest] = parts;
  const [asListed, tail] = [parts.join(' '), rest.join(' ')];
  const reversed = parts.toReversed().join(' ');
  const known = [reversed, asListed, ...(LEADING_NATURE.test(head) ? [tail] : [])].find((name) =>
    book.creatures.exact(name),
  );
  return known ?? (EPITHET.test(tail) || LEADING_NATURE.test(tail) ? asListed : reversed);
}

/** A list's name as a target would take it. Only brackets and signs are dropped, never words. */
export function readListedName(book: Rulebook, cell: string): { name: string; isReworded: boolean } {
  // A star or a dagger after a name is a footnote.
  const written = tidy(withoutMarkup(cell)).replace(/(?<=[\p{L})]) ?[*†‡]+(?=,|$)/gu, '');
  if (!written) throw new Refusal('This row has no name.');
  const [, main = written, bracketed = ''] = /^([^(]+)(\(.*\))$/.exec(written) ?? [];
  const parts = main.split(',').map(tidy).filter(Boolean);
  const spoken = parts.length > 1 ? tidy(`${spokenOrder(book, parts)} ${bracketed}`) : written;
  const name = valueOrRefusal(() => readCreatureName(book, spoken));
  if (!(name instanceof Refusal)) return { name, isReworded: spoken !== written };

  const plain = tidy(spoken.replace(/[()[\],;:#]/g, ' ')).replace(
    / (?:and|&|with|plus) /gi,
    (word) => `-${word.trim().replace('&', 'and')}-`,
  );
  const mended = unlessRefused(() => readCreatureName(book, plain));
  if (mended === undefined) throw name;
  return { name: mended, isReworded: true };
}
