import pluralize from 'pluralize';
import { nameKey } from './names.js';

pluralize.addIrregularRule('succubus', 'succubi');
pluralize.addIrregularRule('incubus', 'incubi');
pluralize.addUncountableRule('undead');

/** Changes the word that carries the number: the last, or the one before “of” or “for”. */
function inflect(name: string, change: (word: string) => string): string {
  const tail = name.search(/ (?:of|for) /i);
  const head = tail < 0 ? name : name.slice(0, tail);
  return head.replace(/\p{L}+$/u, change) + name.slice(head.length);
}

export const pluralOf = (name: string): string => inflect(name, (word) => pluralize.plural(word));

export const singularOf = (name: string): string => inflect(name, (word) => pluralize.singular(word));

/** The right plural, and the ones that people type anyway. */
export const pluralSpellings = (name: string): string[] => [
  ...new Set([pluralOf(name), inflect(name, (word) => `${word}s`), inflect(name, (word) => `${word}es`), `${name}s`]),
];

/** Whether `typed`, which was understood as `name`, was a plural of it. */
export function isPluralOf(typed: string, name: string): boolean {
  const key = nameKey(typed);
  if (nameKey(name).includes(key)) return false;
  return singularOf(typed) !== typed || pluralSpellings(name).some((plural) => nameKey(plural) === key);
}
