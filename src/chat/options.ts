import { LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { capitalised, quoted, tidy } from '../basics/words.js';
import { allOf } from '../messages/compose.js';
import type { Language } from '../messages/language.js';
import { type Message, type Text, t } from '../messages/message.js';
import type { WordList } from '../messages/word-list.js';
import { type Range, readChoice, readWhole, readYesNo, subjectOf } from '../parsing/values.js';
import type { Channel, Person } from '../table/origin.js';
import type { Session } from '../table/session.js';
import { describeOption } from './descriptions.js';
import type { OptionValue } from './request.js';

/** Returns complete values for the option that the user might mean, best first. */
export type Suggester = (session: Session, typed: string, others: Record<string, string>) => readonly Text[];

/** Only an option that `commands.yaml` does not describe needs a `description`. */
export type Option = { description?: Message; required?: true } & (
  | { type: 'text'; suggest?: Suggester }
  | { type: 'choice'; choices: readonly string[] }
  | ({ type: 'whole' } & Range)
  | { type: 'boolean' | 'user' | 'role' | 'channel' }
  | {
      type: 'file';
      /** Refuses a file by its name and size, before it is fetched. */
      admit: (name: string, size: number) => void;
      /** Runs before the handler, which gets the result as the option's value. */
      parse: (file: { name: string; bytes: Uint8Array }, userId: string, language: Language) => Promise<unknown>;
    }
);

export type Options = Record<string, Option>;

interface ValueTypes {
  text: string;
  choice: string;
  whole: number;
  boolean: boolean;
  user: Person;
  role: string;
  channel: Channel;
  file: unknown;
}

type ValueOf<Each extends Option> = Each extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Each extends { parse: (...args: never) => Promise<infer Parsed> }
    ? Parsed
    : ValueTypes[Each['type']];

/** What a handler receives for the options that it declares. */
export type Values<Declared extends Options> = {
  [Name in keyof Declared as Declared[Name] extends { required: true } ? Name : never]: ValueOf<Declared[Name]>;
} & {
  [Name in keyof Declared as Declared[Name] extends { required: true } ? never : Name]?: ValueOf<Declared[Name]>;
};

export function readText(name: string, option: Option, text: string, words: WordList): unknown {
  if (text.length > LIMITS.optionLength) {
    throw new Refusal(t('options.tooLong', { name, limit: LIMITS.optionLength }));
  }
  if (option.type === 'choice') return readChoice(text, name, option.choices);
  if (option.type === 'whole') return readWhole(text, capitalised(subjectOf(name)), option);
  if (option.type === 'boolean') return readYesNo(text, name, words);
  if (option.type !== 'text') throw new Refusal(t('options.mustBe', { name, type: option.type }));
  if (tidy(text) === '') throw new Refusal(t('options.empty', { name }));
  return text;
}

function readOption(name: string, option: Option, given: OptionValue, file: unknown, words: WordList): unknown {
  if (given.type === 'value') return readText(name, option, String(given.value), words);
  if (given.type !== option.type) throw new Refusal(t('options.cannotBe', { name, type: given.type }));
  if (given.type === 'user') return given.user;
  if (given.type === 'role') return given.id;
  return given.type === 'channel' ? given.channel : file;
}

/** Fetches and parses the file that came with a command, if one did. */
export async function readFile(
  declared: Options,
  given: Record<string, OptionValue>,
  userId: string,
  language: Language,
): Promise<unknown> {
  for (const [name, option] of Object.entries(declared)) {
    const value = given[name];
    if (option.type !== 'file' || value?.type !== 'file') continue;
    const { upload } = value;
    option.admit(upload.name, upload.size);
    const bytes = await upload.read();
    option.admit(upload.name, bytes.length);
    return option.parse({ name: upload.name, bytes }, userId, language);
  }
  return undefined;
}

/** Checks every option, since neither a terminal nor an outdated Discord client can be relied on to check them. */
export function readOptions(
  path: string,
  declared: Options,
  given: Record<string, OptionValue>,
  file: unknown,
  words: WordList,
): Record<string, unknown> {
  const names = Object.keys(declared);
  const values: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    const option = Object.hasOwn(declared, name) ? declared[name] : undefined;
    if (!option)
      throw new Refusal(t('options.unknown', { typed: quoted(name), count: names.length, names: allOf(names) }));
    values[name] = readOption(name, option, value, file, words);
  }
  const name = names.find((each) => declared[each]?.required && !(each in values));
  if (name === undefined) return values;
  throw new Refusal(
    t('options.missing', { name, description: describeOption(path, name, declared[name]?.description) }),
  );
}
