// Writing and reading the `characters` of a campaign file. Each stat's key is the name of its option.

import { isDeepStrictEqual } from 'node:util';
import { Scalar } from 'yaml';
import type { Chunks } from '../../basics/chunks.js';
import { LIMITS } from '../../basics/limits.js';
import { Refusal, unlessRefused } from '../../basics/refusal.js';
import { quoted } from '../../basics/words.js';
import { abilityIdFor } from '../../engine/fields.js';
import type { Ability } from '../../engine/situation.js';
import type { TreeReader } from '../../house/files/tree-reader.js';
import type { Tree } from '../../house/files/yaml-tree.js';
import { ENGLISH } from '../../messages/language.js';
import { t } from '../../messages/message.js';
import type { CampaignCharacter } from '../../model/campaign.js';
import type { ClericSheet } from '../../model/character.js';
import { abilityText, readAbility } from '../../parsing/modern-stats.js';
import { readName } from '../../parsing/names.js';
import { readChoice, readWhole, readYesNo, yesOrNo } from '../../parsing/values.js';
import { DEFAULT_CLASS } from '../../rules/built-in.js';
import { CHARACTER_STATS, INITIAL_STATS, mapStats, withGivenStats } from '../../rules/character-stats.js';
import { classCalled, findClass } from '../../rules/classes.js';
import { findEffect } from '../../rules/effects.js';
import { Rulebook } from '../../rules/rulebook.js';
import { isOverLimit } from '../commanded/limits.js';
import { commandedFields, readCommanded } from './commanded.js';
import { type Fields, readFlag, yesIfSet } from './groups.js';

const OPTIONS = Object.values(CHARACTER_STATS).map(({ option }) => option);
const KEYS = [
  'level',
  'class',
  'unknown-class',
  'player',
  'player-id',
  'chosen',
  'uses-spent',
  'penance',
  'effects-spent',
  'commands',
  'over-limit',
  ...OPTIONS.map(({ name }) => name),
];

/** The maximum is more uses than any class has. */
const SPENT = { min: 0, max: 1000 };

/** Ids are quoted, so that no editor takes one for a number and rounds it. */
const inQuotes = (text: string): Scalar => Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE });

function statValue(value: unknown): unknown {
  if (value instanceof Map) return new Map([...value].map(([id, ability]) => [id, abilityText(ability)]));
  return typeof value === 'boolean' ? yesOrNo(value) : `${value}`;
}

export function characterFields(book: Rulebook, character: CampaignCharacter): Fields {
  const { sheet, playerName, playerId, isChosen, spent, spentEffects, needsPenance, commanded } = character;
  const stats = mapStats(sheet, ({ option, initial }, value) =>
    isDeepStrictEqual(value, initial) ? [] : [[option.name, statValue(value)]],
  );
  return {
    level: `${sheet.level}`,
    class: sheet.className === DEFAULT_CLASS ? undefined : sheet.className,
    'unknown-class': yesIfSet(!book.classes.exact(sheet.className)),
    ...Object.fromEntries(stats),
    'uses-spent': spent > 0 ? `${spent}` : undefined,
    penance: yesIfSet(needsPenance),
    'effects-spent': spentEffects.length > 0 ? spentEffects : undefined,
    player: playerName,
    'player-id': playerId && inQuotes(playerId),
    chosen: yesIfSet(isChosen),
    commands: commanded.length > 0 ? commandedFields(book, commanded) : undefined,
    'over-limit': yesIfSet(isOverLimit(book, sheet, commanded)),
  };
}

function readOption(option: (typeof OPTIONS)[number], text: string): unknown {
  if (option.type === 'choice') return readChoice(text, option.name, option.choices);
  if (option.type === 'whole') return readWhole(text, option.name, option);
  return option.type === 'boolean' ? readYesNo(text, option.name, ENGLISH.words) : text;
}

/** Reads abilities by name, since a sheet keeps the abilities of every game that it has been played in. */
function readAbilities(reader: TreeReader, tree: Tree): Map<string, Ability> {
  const abilities = reader
    .entries(tree, (text) => abilityIdFor(readName(text)))
    .flatMap(([id, value]) => {
      const ability = reader.value(value, (text) => readAbility(text, ENGLISH.words));
      return ability ? [[id, ability] as const] : [];
    });
  return new Map(abilities);
}

/**
 * Reads under the first game that accepts the value, since a sheet may keep a stat that only another game uses, such as
 * a DC.
 */
function underAnyGame<Value>(book: Rulebook, read: (book: Rulebook) => Value): Value {
  for (const { id } of [book.rules, ...book.ruleSets]) {
    const value = unlessRefused(() => read(new Rulebook(book, id)));
    if (value !== undefined) return value;
  }
  return read(book);
}

function readStats(reader: TreeReader, book: Rulebook, blank: ClericSheet, fields: Map<string, Tree>): ClericSheet {
  let sheet = blank;
  for (const option of OPTIONS) {
    const tree = fields.get(option.name);
    const isAbility = option === CHARACTER_STATS.abilities.option;
    const read = (text: string): ClericSheet => {
      const given = { [option.name]: readOption(option, text) };
      const under = (game: Rulebook): ClericSheet => withGivenStats(game, sheet, given);
      // Only the game in force can say which ability a bare score is.
      return isAbility ? under(book) : underAnyGame(book, under);
    };
    if (isAbility && tree?.type === 'map') sheet = { ...sheet, abilities: readAbilities(reader, tree) };
    else sheet = reader.value(tree, read) ?? sheet;
  }
  return sheet;
}

function readPlayerId(text: string): string {
  if (/^(?:\d{1,20}|terminal .{1,200})$/.test(text)) return text;
  throw new Refusal(t('campaign.fault.notAnId', { typed: quoted(text) }));
}

const readEffects = (book: Rulebook, text: string): string[] => [
  ...new Set(text.split(',').map((each) => underAnyGame(book, (game) => findEffect(game, each).id))),
];

/** `index` is the character's position in the file. */
export function* readCharacter(
  reader: TreeReader,
  book: Rulebook,
  [name, tree, line]: [string, Tree, number],
  { index, now }: { index: number; now: number },
): Chunks<CampaignCharacter> {
  const fields = reader.fields(tree, KEYS);
  if (!fields.has('level')) reader.faults.add(line, t('campaign.fault.missing', { key: 'level' }));
  const readClass = readFlag(reader, fields, 'unknown-class')
    ? readName
    : (text: string): string => findClass(book, text);
  const blank = {
    ...INITIAL_STATS,
    name,
    level: reader.value(fields.get('level'), (text) => readWhole(text, 'level', { min: 1, max: LIMITS.level })) ?? 1,
    className: reader.value(fields.get('class'), (text) => readClass(text)) ?? DEFAULT_CLASS,
  };
  const by = { id: index, className: classCalled(book.rules, blank.className), level: blank.level };
  return {
    sheet: readStats(reader, book, blank, fields),
    playerName: reader.value(fields.get('player'), readName),
    playerId: reader.value(fields.get('player-id'), readPlayerId),
    needsPenance: readFlag(reader, fields, 'penance') || undefined,
    isOverLimit: readFlag(reader, fields, 'over-limit') || undefined,
    isChosen: readFlag(reader, fields, 'chosen') ?? false,
    spent: reader.value(fields.get('uses-spent'), (text) => readWhole(text, 'uses-spent', SPENT)) ?? 0,
    spentEffects: reader.value(fields.get('effects-spent'), (text) => readEffects(book, text), ',') ?? [],
    commanded: yield* readCommanded(reader, book, fields.get('commands'), { name, by, now }),
  };
}
