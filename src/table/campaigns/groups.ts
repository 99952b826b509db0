// Creatures that have been on a board, in a campaign file. Each is written as a bestiary's creature, and whatever
// differs from it.

import { groupedBy } from '../../basics/grouping.js';
import { checkedCreatures, LIMITS } from '../../basics/limits.js';
import { numbersBetween, numbersFrom } from '../../basics/numbers.js';
import { Refusal } from '../../basics/refusal.js';
import { numberRuns, quoted, tidy } from '../../basics/words.js';
import { type AnyNature, NATURES, type StatName } from '../../engine/situation.js';
import { readStatInFile } from '../../house/files/read-yaml.js';
import { type TreeReader, textOf } from '../../house/files/tree-reader.js';
import type { Tree } from '../../house/files/yaml-tree.js';
import { ENGLISH } from '../../messages/language.js';
import { t } from '../../messages/message.js';
import { GENDERS } from '../../messages/word-list.js';
import { ANY_RULES, type Creature, ratingIn, withResistancesOf, withStats } from '../../model/creature.js';
import type { Group, Piece } from '../../model/encounter.js';
import { readName } from '../../parsing/names.js';
import { readChoice, readWhole, readYesNo, yesOrNo } from '../../parsing/values.js';
import { namelessCreature, newCreature } from '../../rules/bestiary.js';
import { byStat, HIT_POINTS, STAT_NAMES } from '../../rules/creature-stats.js';
import { givenUnder } from '../../rules/given-stats.js';
import { isNamesake, listedAs } from '../../rules/house-stats.js';
import { creatureNamed, usualName } from '../../rules/kinds.js';
import { findCreature } from '../../rules/playable.js';
import { inEnglish, type Rulebook } from '../../rules/rulebook.js';
import { statMeant } from '../../rules/stats.js';
import { requireMayHide } from '../../secrecy/stats.js';
import { applyDisguise } from '../encounters/arrivals.js';
import { inOrder, mergedGroups, withResistance } from '../encounters/board.js';
import { withWounds } from '../encounters/wounds.js';

/** Fields that are undefined are not written. */
export type Fields = Record<string, unknown>;

export const yesIfSet = (isSet: boolean | undefined): string | undefined => (isSet ? yesOrNo(true) : undefined);

export const readFlag = (reader: TreeReader, fields: ReadonlyMap<string, Tree>, key: string): boolean | undefined =>
  reader.value(fields.get(key), (text) => readYesNo(text, key, ENGLISH.words));

const CREATURE_KEYS = [
  'creature',
  'named',
  'made-up',
  'kind',
  'free-willed',
  'plural',
  'gender',
  ...STAT_NAMES,
] as const;

export const GROUP_KEYS = [...CREATURE_KEYS, 'count', 'numbers', 'wounds', 'hidden', 'disguise'] as const;

/**
 * Written in place of a stat's value when the house's value does not apply, because the creature was on a board before
 * the house set it.
 */
const PRINTED = 'printed';

const KINDS: AnyNature[] = [...NATURES, 'other'];
const LONGEST_NUMBERS = LIMITS.creatures * ', #999999'.length;
const PIECE_NUMBER = { min: 1, max: 1_000_000 };

/** Only the stats for the game in force are written. */
function creatureFields(book: Rulebook, stored: Creature): Fields {
  const { name, plural, rating, gender } = stored.truly ?? stored;
  const { species } = stored;
  const listed = listedAs(book, stored);
  const isMadeUp = listed && isNamesake(stored, listed);
  const known = isMadeUp ? undefined : listed;
  // A resistance in the file counts as a GM's own, so a resistance that comes from the house is left out.
  const usual = known ? withResistancesOf(undefined, known) : newCreature(name);
  const creature = known ? withResistancesOf(undefined, stored) : stored;
  const statOf = ({ stats }: Creature, stat: StatName): string | undefined =>
    statMeant(book.rules, stat) === stat ? givenUnder(book.rules, stats[stat]) : undefined;
  const ifNot = <Value>(usually: Value, value: Value): Value | undefined => (value === usually ? undefined : value);
  return {
    creature: rating ? undefined : (species ?? name),
    named: species && name,
    'made-up': yesIfSet(isMadeUp),
    kind: ifNot(known?.nature, creature.nature),
    'free-willed': ifNot(yesOrNo(usual.freeWilled), yesOrNo(creature.freeWilled)),
    plural: rating ? undefined : ifNot(species ? name : usual.plural, plural),
    gender: ifNot(usual.gender, gender),
    ...byStat(STAT_NAMES, (stat) => ifNot(statOf(usual, stat) ?? PRINTED, statOf(creature, stat) ?? PRINTED)),
    // The rating that names a nameless creature is always written, even if it was given for another game.
    ...(rating && { [rating.stat]: statOf(creature, rating.stat) ?? rating.value }),
  };
}

/** One entry for each set of pieces that would be read back alike. `more` returns a piece's other fields. */
export function groupFields(
  book: Rulebook,
  groups: readonly Group[],
  amount: 'count' | 'numbers',
  more: (piece: Piece) => Fields,
): Fields[] {
  // Merging puts the groups in the order that they will have once they are read back.
  const described = mergedGroups(groups).flatMap(({ creature, hidden, pieces }) => {
    const shared = {
      ...creatureFields(book, creature),
      hidden: yesIfSet(hidden),
      disguise: creature.truly && creature.name,
    };
    return pieces.map((piece) => ({ piece, fields: { ...shared, wounds: piece.wounds?.toString(), ...more(piece) } }));
  });
  return groupedBy(described, ({ fields }) => JSON.stringify(fields)).map((same) => {
    const numbers = inOrder(same.map(({ piece }) => piece)).map(({ number }) => number);
    const runs = numberRuns(numbers).replace(/[#,]/g, '').replaceAll('–', '-');
    const { creature, ...rest }: Fields = same[0].fields;
    return { creature, [amount]: amount === 'count' ? `${numbers.length}` : runs, ...rest };
  });
}

/** Reads numbers and ranges, such as `1-3 7`. */
function readNumbers(text: string): number[] {
  const numbers: number[] = [];
  for (const run of tidy(text)
    .replace(/ ?[-–] ?/g, '-')
    .match(/[^\s,;#]+/g) ?? [text]) {
    const [first = 0, last = first, ...rest] = run.split('-').map((each) => readWhole(each, 'numbers', PIECE_NUMBER));
    if (last < first || rest.length > 0) throw new Refusal(t('campaign.fault.notARun', { typed: quoted(run) }));
    checkedCreatures('a board', numbers.length + last - first + 1);
    numbers.push(...numbersBetween(first, last));
  }
  return numbers.sort((a, b) => a - b);
}

/** A name that the bestiary lacks is taken for a misspelling, unless the entry gives its kind or a stat. */
function namedCreature(book: Rulebook, text: string, isDescribed: boolean): Creature {
  if (!isDescribed) return creatureNamed(book.bestiary, text) ?? findCreature(book, text);
  return creatureNamed(book.bestiary, text) ?? newCreature(readName(text));
}

const withOwnName = ({ also: _, rating, ...creature }: Creature, name: string): Creature => ({
  ...creature,
  name,
  plural: name,
  ...(!rating && { species: usualName(creature.name) }),
});

function readCreature(reader: TreeReader, book: Rulebook, fields: ReadonlyMap<string, Tree>): Creature | undefined {
  const isPrinted = (stat: string): boolean => {
    const tree = fields.get(stat);
    return tree?.type === 'text' && tree.text === PRINTED;
  };
  const { resistance, ...stats } = byStat(STAT_NAMES, (stat) =>
    reader.value(
      isPrinted(stat) ? undefined : fields.get(stat),
      (text) => Object.values(readStatInFile(book, book.rules, stat, text)[statMeant(book.rules, stat)] ?? {})[0],
    ),
  );
  const isDescribed = fields.has('kind') || Object.keys(stats).length > 0;
  const isMadeUp = readFlag(reader, fields, 'made-up');
  const rating = ratingIn(stats);
  if (!fields.has('creature') && !rating) throw new Refusal(t('campaign.fault.missing', { key: 'creature' }));
  const usual =
    rating && !fields.has('creature')
      ? namelessCreature(rating)
      : reader.value(fields.get('creature'), (text) =>
          isMadeUp ? newCreature(readName(text)) : namedCreature(book, text, isDescribed),
        );
  if (!usual) return undefined;
  const named = reader.value(fields.get('named'), (text) => withOwnName(usual, readName(text))) ?? usual;
  const gender = reader.value(fields.get('gender'), (text) => readChoice(text, 'gender', GENDERS));
  const creature = {
    ...named,
    followsHouse: !isMadeUp,
    ...(gender && { gender }),
    stats: Object.fromEntries(Object.entries(named.stats).filter(([stat]) => !isPrinted(stat))),
    nature: reader.value(fields.get('kind'), (text) => readChoice(text, 'kind', KINDS)) ?? usual.nature,
    freeWilled: readFlag(reader, fields, 'free-willed') ?? usual.freeWilled,
    plural: reader.value(fields.get('plural'), readName) ?? named.plural,
  };
  const given = Object.fromEntries(Object.entries(stats).map(([stat, text]) => [stat, { [ANY_RULES]: text }]));
  return withResistance(
    withStats(creature, given),
    resistance === undefined ? undefined : Number(resistance),
    book.rules,
  );
}

/** If the entry has no `numbers`, its pieces are numbered from 1. */
export function readGroup(
  reader: TreeReader,
  book: Rulebook,
  fields: ReadonlyMap<string, Tree>,
  most: number = LIMITS.creatures,
): Group | undefined {
  const creature = readCreature(reader, book, fields);
  const count = reader.value(fields.get('count'), (text) => readWhole(text, 'count', { min: 1, max: most }));
  const runs = fields.get('numbers');
  // A thousand numbers may be longer than other values.
  const numbers = runs && reader.faults.read(runs.line, () => readNumbers(textOf(runs, ' ', LONGEST_NUMBERS)));
  const wounds = reader.value(fields.get('wounds'), (text) => readWhole(text, 'wounds', { ...HIT_POINTS, min: 0 }));
  const hidden = readFlag(reader, fields, 'hidden') ?? false;
  if (!creature || (runs && !numbers)) return undefined;
  const group = {
    creature:
      reader.value(fields.get('disguise'), (text) => applyDisguise(inEnglish(book), creature, text)) ?? creature,
    hidden,
    pieces: (numbers ?? numbersFrom(1, count ?? 1)).map((number) => withWounds({ number }, wounds)),
  };
  return hidden ? requireMayHide(book, group) : group;
}
