import pluralize from 'pluralize';
import { ENGLISH } from '../messages/language.js';
import { perWordList } from '../messages/word-list.js';
import { nameKey } from './name-key.js';

type Inflection = (word: string) => string;

export const pluralsIn = perWordList(({ common: { plurals } }) => {
  const { endings, english } = plurals;
  for (const [one, many] of Object.entries(english ?? {})) pluralize.addIrregularRule(one, many);
  const tailStart = new RegExp(` ${plurals.before} `, 'iu');

  /** Splits a name into the words that take a plural ending and the rest: `Knight` and ` of Bone`. */
  function split(name: string): [head: string, tail: string] {
    const tail = name.search(tailStart);
    return tail < 0 ? [name, ''] : [name.slice(0, tail), name.slice(tail)];
  }

  /** Changes the last word of the name's head. */
  function inflect(name: string, change: Inflection): string {
    const [head, tail] = split(name);
    const word = /$(?<=(\p{L}+))/u.exec(head)?.[1];
    return word ? head.slice(0, -word.length) + change(word) + tail : name;
  }

  const ending = (pattern: unknown): RegExp => new RegExp(String.raw`(?<=\p{L}{2})${pattern}(?!\p{L})`, 'giu');
  const [usualEnding, anyEnding] = [ending(endings.first), ending(endings)];

  /** Removes an ending from every word of the name's head, since in most languages adjectives take the plural too. */
  function withoutEnding(pattern: RegExp, name: string): string {
    const [head, tail] = split(name);
    return head.replace(pattern, '') + tail;
  }

  const pluralOf = (name: string): string =>
    inflect(name, english ? pluralize.plural : (word) => `${word}${endings.first}`);

  function singularOf(name: string): string {
    if (english) return inflect(name, pluralize.singular);
    const [first = ''] = name.split(' ');
    return withoutEnding(usualEnding, first) === first ? name : withoutEnding(usualEnding, name);
  }

  const everyEnding = [...endings.all.map(ending), anyEnding];

  /** Every singular that `name` may be a regular plural of. */
  const singularSpellings = (name: string): string[] =>
    [...new Set(everyEnding.map((pattern) => withoutEnding(pattern, name)))].filter((each) => each !== name);

  /** The right plural, and the ones that people type anyway. */
  function pluralSpellings(name: string): string[] {
    const regular = endings.all.map((ending) => inflect(name, (word) => `${word}${ending}`));
    return [...new Set([pluralOf(name), ...regular, `${name}${endings.first}`])];
  }

  /** Whether `typed`, which was understood as `name`, was a plural of it. */
  function isPluralOf(typed: string, name: string): boolean {
    const key = nameKey(typed);
    const own = nameKey(name);
    if (own.includes(key)) return false;
    if (key === `${own}${endings.first}`) return true;
    return singularOf(typed) !== typed || pluralSpellings(name).some((each) => nameKey(each) === key);
  }

  return { pluralOf, singularOf, singularSpellings, pluralSpellings, isPluralOf };
});

/** For names whose language is not recorded, such as those of a house's creatures. */
export const { pluralOf, singularOf, pluralSpellings, isPluralOf } = pluralsIn(ENGLISH.words);
