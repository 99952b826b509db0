import { distance } from 'fastest-levenshtein';
import { groupedBy } from '../basics/grouping.js';
import { LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { clip, oneOf, quote, tidy } from '../basics/words.js';

export interface Named {
  name: string;
}

const MOST_OFFERED = 6;

// Letters that Unicode does not split into a plain letter and an accent.
const FUSED: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' };

function wordsOf(text: string): string[] {
  const folded = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’‘`]|\p{Variation_Selector}/gu, '')
    .replace(/[ßæœøłđðþı]/g, (letter) => FUSED[letter] ?? letter);
  // A name of symbols alone, such as an emoji, has nothing else to be known by.
  return folded.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [tidy(text)];
}

/** What is left of a name without case, accents, punctuation and spaces. Names with one key are the same name. */
export const nameKey = (text: string): string => wordsOf(text).join('');

/** A name that somebody wants to give, tidied, or a refusal. */
export function readName(text: string): string {
  const name = tidy(text);
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) throw new Refusal('A name needs at least one visible character.');
  if ([...name].length > LIMITS.nameLength) {
    throw new Refusal(`${quote(name)} is too long: a name has at most ${LIMITS.nameLength} characters.`);
  }
  return name;
}

interface Spelling<Item> {
  item: Item;
  key: string;
  words: string[];
  /** The words with a space on either side, to match whole words by substring. */
  spaced: string;
}

/** Finds things by what people call them. The first item to claim a spelling keeps it, and names come before other spellings. */
export class Names<Item extends Named> {
  readonly all: readonly Item[];
  readonly #spellings: Spelling<Item>[] = [];
  readonly #byKey = new Map<string, Item>();
  /** Tells apart names that differ only in their signs, such as `1/2 HD` and `12 HD`. */
  readonly #asWritten: Map<string, Item>;

  constructor(all: readonly Item[], otherSpellings: (item: Item) => readonly string[] = () => []) {
    this.all = all;
    this.#asWritten = new Map(all.toReversed().map((item) => [item.name.toLowerCase(), item]));
    for (const item of all) this.#add(item, item.name);
    for (const item of all) for (const spelling of otherSpellings(item)) this.#add(item, spelling);
  }

  #add(item: Item, spelling: string): void {
    const words = wordsOf(spelling);
    const key = words.join('');
    this.#spellings.push({ item, key, words, spaced: ` ${words.join(' ')} ` });
    if (!this.#byKey.has(key)) this.#byKey.set(key, item);
  }

  #where(test: (spelling: Spelling<Item>) => boolean): Item[] {
    return [...new Set(this.#spellings.filter(test).map(({ item }) => item))];
  }

  exact(text: string): Item | undefined {
    return this.#asWritten.get(text.trim().toLowerCase()) ?? this.#byKey.get(nameKey(text));
  }

  /** As `exact`, but by the item's own name alone: no plural or other spelling. */
  named(text: string): Item | undefined {
    const item = this.exact(text);
    return item && nameKey(item.name) === nameKey(text) ? item : undefined;
  }

  withWords(text: string): Item[] {
    const words = ` ${wordsOf(text).join(' ')} `;
    return this.#where(({ spaced }) => spaced.includes(words));
  }

  /** What the text may be a misspelling or a piece of, nearest first. */
  near(text: string): Item[] {
    const key = nameKey(clip(text, 2 * LIMITS.nameLength));
    const tolerance = Math.ceil(key.length / 3);
    // Two words are at least as far apart as their lengths, which rules most out cheaply.
    const score = (part: string): number =>
      Math.abs(part.length - key.length) > tolerance ? Number.POSITIVE_INFINITY : distance(key, part);
    const scored = this.#spellings.map(({ item, key: whole, words }) => ({
      item,
      score: whole.includes(key) ? 0 : words.reduce((best, word) => Math.min(best, score(word)), score(whole)),
    }));
    const close = scored.filter(({ score }) => score <= tolerance).sort((a, b) => a.score - b.score);
    return [...new Set(close.map(({ item }) => item))];
  }

  /** For autocomplete: names that begin with the text, then those that hold it, or else the nearest. */
  suggest(text: string): readonly Item[] {
    const typed = nameKey(text);
    if (!typed) return this.all;
    const found = [
      ...this.#where(({ key }) => key.startsWith(typed)),
      ...this.#where(({ key }) => key.includes(typed)),
    ];
    return found.length > 0 ? [...new Set(found)] : this.near(text);
  }
}

export interface Sought {
  /** What is looked for, as in “I know no creature called…”. */
  noun: string;
  /** The next step, when nothing matches. */
  advice: () => string;
}

const firstOfEachName = <Item extends Named>(items: Item[]): Item[] =>
  groupedBy(items, ({ name }) => nameKey(name)).map(([first]) => first);

/** An exact name, else a unique whole word, else a refusal: never a guess. Earlier sources win a shared name. */
export function findName<Item extends Named>(sources: readonly Names<Item>[], text: string, sought: Sought): Item {
  for (const source of sources) {
    const item = source.exact(text);
    if (item) return item;
  }
  const choice = (items: Item[]): string =>
    oneOf(
      items.map(({ name }) => name),
      MOST_OFFERED,
    );
  const matches = firstOfEachName(sources.flatMap((source) => source.withWords(text)));
  if (matches.length > 1) throw new Refusal(`${quote(text)} could mean ${choice(matches)}. Give the full name.`);
  if (matches[0]) return matches[0];

  const near = firstOfEachName(sources.flatMap((source) => source.near(text))).slice(0, MOST_OFFERED);
  const next = near.length > 0 ? `Did you mean ${choice(near)}?` : sought.advice();
  throw new Refusal(`I know no ${sought.noun} called ${quote(text)}. ${next}`);
}

/** Lays changes over the items of the same names, and adds the rest. */
export function merged<Item extends Named, Change extends Named>(
  items: readonly Item[],
  changes: readonly Change[],
  layOver: (below: Item | undefined, change: Change) => Item,
): Item[] {
  const byKey = new Map(items.map((item) => [nameKey(item.name), item]));
  for (const change of changes) {
    const key = nameKey(change.name);
    byKey.set(key, layOver(byKey.get(key), change));
  }
  return [...byKey.values()];
}
