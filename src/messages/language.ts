import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type * as Core from '@messageformat/core';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../package.js';
import { Catalogue, readYaml, yamlFilesIn } from './catalogue.js';
import { mergedWords, type WrittenWords } from './merged-words.js';
import { WORD_LIST, type WordList } from './word-list.js';

/**
 * Stands for the slash of a command that a message names. Unicode keeps this code point free for a program's own use.
 */
export const MARKED_SLASH = '\ufdd0';
const COMMAND_SLASH = /(?<![\p{L}\d/}])\/(?=[a-z])/gu;

/** `{name, the}` asks for an argument in one of the forms of `articles.yaml`. */
const FORM_ARGUMENT = /\{(\w+), *(?!number\b)(\w+)\}/g;

interface AskedForm {
  name: string;
  form: string;
  /** The name under which the compiled message reads the argument in this form. */
  alias: string;
}

// The package's types claim a default export, which its CommonJS build does not have.
const MessageFormat: typeof Core.default.default = createRequire(import.meta.url)('@messageformat/core');

const ABOUT = z.strictObject({ name: z.string(), locale: z.string(), discord: z.array(z.string()) });

function parsed<Schema extends z.ZodType>(schema: Schema, content: unknown, path: string): z.output<Schema> {
  const { data, error } = schema.safeParse(content);
  if (error) throw new Error(`${path} has faults.\n${z.prettifyError(error)}`);
  return data;
}

function writtenWords(language: string): WrittenWords {
  const folder = join(language, 'words');
  return Object.fromEntries(yamlFilesIn(folder).map((file) => [file, readYaml(join(folder, `${file}.yaml`))]));
}

const WORD_LISTS = new Map<string, WordList>();

/** The merged words of these languages and of English. Where they disagree on a word, the earlier language wins. */
export function wordsOfAll(languages: readonly Language[]): WordList {
  const folders = [...new Set(languages.map(({ folder }) => folder))].filter((folder) => folder !== ENGLISH.folder);
  const key = folders.join();
  const merged = (): WrittenWords =>
    [...folders, ENGLISH.folder].map(writtenWords).reduceRight((others, own) => mergedWords(own, others));
  const words = WORD_LISTS.get(key) ?? parsed(WORD_LIST, merged(), `The word list of ${key || ENGLISH.folder}`);
  WORD_LISTS.set(key, words);
  return words;
}

/** `game-bx.creature-names.Wraith.name` is what that game calls `creature-names.Wraith.name`. */
export const GAME_TERM = /^game-.+?\.((?:terms|creature-names)\..+)/;

const NUMBER_STYLES = {
  decimal: { maximumFractionDigits: 2 },
  percent: { style: 'percent', maximumFractionDigits: 1 },
} as const satisfies Record<string, Intl.NumberFormatOptions>;

export type NumberStyle = keyof typeof NUMBER_STYLES;

/** How a language is adapted for one game and one reader. */
interface Variant {
  marksSlashes?: true;
  usual: Language;
  /** The game whose own terms replace the usual ones. */
  game: string | undefined;
  /** The other languages that the reader may type in. */
  others: readonly Language[];
}

/** One folder of `data/languages/`. Only its `language.yaml` is read at once. */
export class Language {
  /** The name of the language's folder, which is what a house's setting holds. */
  readonly id: string;
  /** What the language's speakers call it. */
  readonly name: string;
  readonly locale: string;
  readonly discordLocales: readonly string[];
  readonly catalogue: Catalogue;
  readonly lists: Record<'and' | 'or', Intl.ListFormat>;
  readonly numbers: Record<NumberStyle, Intl.NumberFormat>;
  readonly #compiler: InstanceType<typeof MessageFormat<'string'>>;
  readonly #compiled = new Map<string, (values: Record<string, unknown>) => string>();
  readonly #forms = new Map<string, AskedForm[]>();
  readonly #variants = new Map<string, Language>();
  /** Caches, by game, whether this language has special terms for that game. */
  readonly #hasOwnWords = new Map<string, boolean>();
  #words: WordList | undefined;
  #withMarkedSlashes: Language | undefined;

  constructor(
    readonly folder: string,
    private readonly variant?: Variant,
  ) {
    const path = join(folder, 'language.yaml');
    const { name, locale, discord } = parsed(ABOUT, readYaml(path), path);
    this.id = basename(folder);
    this.name = name;
    this.locale = locale;
    this.discordLocales = discord;
    this.catalogue = variant?.usual.catalogue ?? new Catalogue(join(folder, 'messages'));
    this.lists = variant?.usual.lists ?? {
      and: new Intl.ListFormat(locale),
      or: new Intl.ListFormat(locale, { type: 'disjunction' }),
    };
    this.numbers = {
      decimal: new Intl.NumberFormat(locale, NUMBER_STYLES.decimal),
      percent: new Intl.NumberFormat(locale, NUMBER_STYLES.percent),
    };
    this.#compiler = new MessageFormat(locale, { requireAllArguments: true });
  }

  #renamesIn(game: string): boolean {
    const file = `game-${game}`;
    if (!this.#hasOwnWords.has(game) && this.catalogue.files.includes(file))
      this.#hasOwnWords.set(
        game,
        [...this.catalogue.inFile(file).keys()].some((key) => GAME_TERM.test(key)),
      );
    return this.#hasOwnWords.get(game) ?? false;
  }

  /** This language with the terms of the first of `games` that has its own, for a reader who may type in `typedIn`. */
  under(games: readonly string[] = [], typedIn: readonly Language[] = []): Language {
    const usual = this.variant?.usual ?? this;
    const game = games.find((id) => usual.#renamesIn(id));
    const others = typedIn.filter(({ id }) => id !== this.id && id !== ENGLISH.id);
    if (game === undefined && others.length === 0) return usual;
    const key = [game, ...others.map(({ id }) => id)].join();
    const variant = usual.#variants.get(key) ?? new Language(this.folder, { usual, game, others });
    usual.#variants.set(key, variant);
    return variant;
  }

  /**
   * The same language, but its messages begin each command with `MARKED_SLASH`, to tell those from commands in users'
   * text.
   */
  get withMarkedSlashes(): Language {
    const variant = this.variant ?? { usual: this, game: undefined, others: [] };
    this.#withMarkedSlashes ??= new Language(this.folder, { ...variant, marksSlashes: true });
    return this.#withMarkedSlashes;
  }

  get others(): readonly Language[] {
    return this.variant?.others ?? [];
  }

  /** The words that the reader may type, in this language and their others. */
  get words(): WordList {
    this.#words ??= wordsOfAll([this, ...this.others]);
    return this.#words;
  }

  /** A message's ICU source in this language, or undefined if the language lacks the message. */
  source(key: string): string | undefined {
    const game = this.variant?.game;
    return (game && this.catalogue.get(`game-${game}.${key}`)) ?? this.catalogue.get(key);
  }

  formsIn(key: string): readonly AskedForm[] {
    const known = this.#forms.get(key);
    if (known) return known;
    const forms = [...(this.source(key) ?? '').matchAll(FORM_ARGUMENT)].map(([, name = '', form = '']) => ({
      name,
      form,
      alias: `${name}_${form}`,
    }));
    this.#forms.set(key, forms);
    return forms;
  }

  /**
   * Each message is compiled when it is first needed. A missing message falls back on English, with English plurals.
   */
  format(key: string, values: Record<string, unknown>): string {
    let compiled = this.#compiled.get(key);
    if (!compiled) {
      const written = this.source(key)?.replace(FORM_ARGUMENT, '{$1_$2}');
      const source = this.variant?.marksSlashes ? written?.replace(COMMAND_SLASH, MARKED_SLASH) : written;
      if (source === undefined && this === ENGLISH) throw new RangeError(`There is no message ${key}.`);
      compiled = source === undefined ? (given) => ENGLISH.format(key, given) : this.#compiler.compile(source);
      this.#compiled.set(key, compiled);
    }
    return compiled(values);
  }
}

const ROOT = join(PACKAGE_ROOT, 'data/languages');

export const ENGLISH = new Language(join(ROOT, 'en'));

/** English first. */
export const LANGUAGES: readonly Language[] = [
  ENGLISH,
  ...readdirSync(ROOT)
    .filter((id) => id !== ENGLISH.id && existsSync(join(ROOT, id, 'language.yaml')))
    .map((id) => new Language(join(ROOT, id))),
];

const withoutRegion = (locale: string): string => locale.replace(/-.*/, '');

/** Where two languages have the same key, the later entry wins. */
const BY_LOCALE = new Map([
  ...LANGUAGES.toReversed().map((each) => [withoutRegion(each.id), each] as const),
  ...LANGUAGES.flatMap((each) => [each.id, ...each.discordLocales].map((locale) => [locale, each] as const)),
]);

/**
 * Finds a language by its id, or by a locale of Discord's or the system's. Another region will do: `pt-PT` gets
 * Brazil's Portuguese.
 */
export const languageOf = (locale = ''): Language | undefined =>
  BY_LOCALE.get(locale) ?? BY_LOCALE.get(withoutRegion(locale));
