// Which creature a mention in a target means.

import { editDistance } from '../../basics/edit-distance.js';
import { groupedBy } from '../../basics/grouping.js';
import { Refusal, unlessRefused, valueOrRefusal } from '../../basics/refusal.js';
import { quoted } from '../../basics/words.js';
import type { StatName } from '../../engine/situation.js';
import { sentences } from '../../messages/compose.js';
import { ENGLISH } from '../../messages/language.js';
import { formatAll, t } from '../../messages/message.js';
import {
  ANY_RULES,
  type Creature,
  type GivenStats,
  ratingIn,
  withoutResistance,
  withStats,
} from '../../model/creature.js';
import type { Group } from '../../model/encounter.js';
import { nameKey } from '../../parsing/name-key.js';
import { type Lookup, Names, readName } from '../../parsing/names.js';
import { pluralsIn, singularOf } from '../../parsing/plurals.js';
import { mostOf } from '../../parsing/target/counts.js';
import type { Mention, Vocabulary } from '../../parsing/target/mention.js';
import { RESISTANCE, readWhole } from '../../parsing/values.js';
import { creatureSpellings, namelessCreature, newCreature } from '../../rules/bestiary.js';
import { nameText, pluralText } from '../../rules/creature-names.js';
import { CREATURE_STATS, STAT_NAMES } from '../../rules/creature-stats.js';
import { requireResistance } from '../../rules/features.js';
import { givenUnder } from '../../rules/given-stats.js';
import { kindOf, usualName } from '../../rules/kinds.js';
import { findCreature, isOfSomeGame } from '../../rules/playable.js';
import { usesStat } from '../../rules/rule-set.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { hasStatsOfOneGame, isEssential, statMeant, statsOf, takesStat } from '../../rules/stats.js';
import { asGivenStats, isOnlyInSupplement, supplementFor } from '../../rules/supplements.js';
import { translatedCreatures } from '../../rules/translated-names.js';

const NO_BOARD = new Names<Creature>([]);
const SHORTEST_NAME_WITH_A_TYPO = 4;
const LONG_NAME = 9;
const NEAREST = 10;

/**
 * The kinds on a board, each as the bestiary has it, if it is there. Stats that a GM gave one group do not belong to
 * the kind.
 */
export function kindsOn(book: Rulebook, board: readonly Group[]): Lookup<Creature> {
  if (board.length === 0) return NO_BOARD;
  const kinds = groupedBy(board, kindOf).map(([{ creature }]) => {
    const known = book.creatures.exact(creature.name);
    return known && usualName(known.name) === usualName(creature.name) ? known : withoutResistance(creature);
  });
  return translatedCreatures(book, new Names(kinds, creatureSpellings));
}

/** Whether `typed` is a typo of `spelling`: one letter wrong, two swapped or, in a long name, any two wrong. */
function isTypoOf(typed: string, spelling: string): boolean {
  const [key, own] = [nameKey(typed), nameKey(spelling)];
  // Type 3 Horror and Type 4 Horror are meant to differ.
  if (Math.min(key.length, own.length) < SHORTEST_NAME_WITH_A_TYPO || (/\d/.test(key) && /\d/.test(own))) return false;
  const apart = editDistance(key, own);
  return apart <= 1 || (apart === 2 && (key.length >= LONG_NAME || [...key].sort().join() === [...own].sort().join()));
}

const spellingsIn = ({ languages }: Rulebook, creature: Creature): string[] => [
  ...creatureSpellings(creature),
  ...languages.flatMap((language) => formatAll([nameText(creature), pluralText(creature)], language)),
];

const nearMiss = (book: Rulebook, sources: readonly Lookup<Creature>[], typed: string): Creature | undefined =>
  sources
    .flatMap((source) => source.near(typed).slice(0, NEAREST))
    .find((creature) => spellingsIn(book, creature).some((spelling) => isTypoOf(typed, spelling)));

/** The other creatures that the name of a supplement's creature may mean, as `banshee` may the house's Wailing Banshee. */
export function otherMeanings(book: Rulebook, onBoard: Lookup<Creature>, name: string): Creature[] {
  const exact = onBoard.exact(name) ? undefined : book.creatures.exact(name);
  if (!exact || !isOnlyInSupplement(book.rules, exact)) return [];
  const listed = book.creatures.withWords(name).filter((each) => !isOnlyInSupplement(book.rules, each));
  return [...onBoard.withWords(name), ...listed];
}

/** The vocabulary is English, since answers to questions are written in English. */
export function vocabularyOf(book: Rulebook, onBoard: Lookup<Creature>): Vocabulary {
  const sources = [onBoard, book.creatures];
  return {
    words: ENGLISH.words,
    stats: book.rules.procedure.stats,
    begins: (text) => sources.some((source) => source.anyBeginsWith(text)),
    known: (text) => (onBoard.exact(text) ?? book.creatures.exact(text))?.name,
    needsQuotes: (text) => otherMeanings(book, onBoard, text).length > 0,
    resembles: (text) =>
      isOfSomeGame(text) ||
      sources.some((source) => source.withWords(text).length > 0) ||
      nearMiss(book, sources, text) !== undefined,
  };
}

/** The creature of exactly this name. A name in quotes is never taken for a translation. */
export function creatureSpelt(sources: readonly Lookup<Creature>[], { name, isQuoted }: Mention): Creature | undefined {
  const isSpeltSo = (creature: Creature): boolean =>
    [creature.name, ...creatureSpellings(creature)].some((spelling) => nameKey(spelling) === nameKey(name));
  return sources
    .flatMap((source) => [source.exact(name) ?? [], (isQuoted && source.named(singularOf(name))) || []].flat())
    .find((creature) => !isQuoted || isSpeltSo(creature));
}

export class UnknownCreature extends Refusal {}

const unknownButNear = (name: string, meant: Creature): UnknownCreature =>
  new UnknownCreature(
    sentences(
      t('input.name.unknown.creature', { typed: quoted(name) }),
      t('input.name.didYouMean', { choices: nameText(meant) }),
    ),
  );

/** Makes a creature that the bestiary lacks, from the name that was typed beside its stats. */
function inventCreature(
  book: Rulebook,
  sources: readonly Lookup<Creature>[],
  { name, count, isQuoted }: Mention,
): Creature {
  const meant = !isQuoted && nearMiss(book, sources, name);
  if (meant) throw unknownButNear(name, meant);
  const { words } = book;
  const creature = newCreature(readName(count === 1 ? name : pluralsIn(words).singularOf(name)));
  // Only English has rules good enough to make a plural. In other languages the name stays as it was typed.
  return words.common.plurals.english ? creature : { ...creature, plural: readName(name) };
}

/** The row or the creature that `turned as` names, among those that the caller knows. `type 7` is the seventh row. */
export function rowNamed({ rules, creatures }: Rulebook, text: string): string | undefined {
  const keys = [text, singularOf(text)].map(nameKey);
  const rows = rules.procedure.rows?.all.filter(({ isByHitDice }) => !isByHitDice) ?? [];
  const printed = rows.find(({ name }) => keys.includes(nameKey(name))) ?? rows[Number(/ \d+$/.exec(text)) - 1];
  const model = creatures.exact(text);
  return printed?.name ?? (model && usualName(model.name));
}

function readTyped(book: Rulebook, stat: StatName, text: string): string | undefined {
  if (stat === 'row') return rowNamed(book, text);
  const { read } = CREATURE_STATS[stat];
  // A third-edition stat line may have a rating such as 1/3. That is an error only in a game that uses the fifth
  // edition's ratings.
  if (stat === 'cr' && !usesStat(book.rules, stat)) return unlessRefused(() => read(text, book.words));
  if (stat !== 'resistance') return read(text, book.words);
  // The refusal says “turn resistance” in full, so that it is not taken to be about the option `resistance`.
  const value = readWhole(text, t('input.subject.turnResistance'), RESISTANCE);
  if (takesStat(book.rules, stat)) requireResistance(book, value);
  return `${value}`;
}

/** The stats in a mention. Most games' stats are stored for any game, since a board outlasts a change of rules. */
export function typedStats(book: Rulebook, { stats }: Mention): GivenStats {
  const { rules } = book;
  const game = (hasStatsOfOneGame(rules) && rules.lineage.at(-1)) || ANY_RULES;
  const given = STAT_NAMES.flatMap((stat) => {
    const text = stats[stat] && readTyped(book, stat, stats[stat]);
    return text ? [[statMeant(rules, stat), { [game]: text }]] : [];
  });
  return Object.fromEntries(given);
}

/**
 * A row that names a supplement's creature is replaced by that creature's printed stats. The name could later come to
 * mean a secret creature of the house, and give that creature away.
 */
function withPrintedModel(book: Rulebook, stats: GivenStats): GivenStats {
  const { rules } = book;
  const { row, ...others } = stats;
  const model = book.creatures.named(givenUnder(rules, row) ?? '');
  const printed = model && isOnlyInSupplement(rules, model) && supplementFor(rules, model);
  if (!printed) return stats;
  const { hp: _, ...lent } = printed.stats;
  const modelRow = rules.procedure.rows?.of(statsOf(book, model));
  return { ...asGivenStats(rules, { ...lent, ...(modelRow && { row: modelRow }) }), ...others };
}

function withTypedStats(book: Rulebook, creature: Creature, mention: Mention): Creature {
  if (!mention.nature && Object.keys(mention.stats).length === 0) return creature;
  const described = withStats(creature, withPrintedModel(book, typedStats(book, mention)));
  // Somebody who gives a Shadow stats means it to be turned, though a supplement says that it is not undead.
  const isMeantAsUndead =
    creature.nature === 'other' && supplementFor(book.rules, creature) && !supplementFor(book.rules, described);
  return { ...described, nature: mention.nature ?? (isMeantAsUndead ? 'undead' : creature.nature) };
}

function creatureOf(book: Rulebook, onBoard: Lookup<Creature>, mention: Mention): Creature {
  const { name, stats, nature } = mention;
  if (!name) {
    const rating = ratingIn(stats);
    if (rating) return namelessCreature(rating);
    throw new Refusal(t('target.empty'));
  }
  // An unknown name makes a new creature if it comes with a rating, or with a stat that is enough for this game.
  const isDescribed = STAT_NAMES.some(
    (each) => stats[each] && (CREATURE_STATS[each].isRating || (usesStat(book.rules, each) && isEssential(each))),
  );
  const sources = [onBoard, book.creatures];
  const exact = creatureSpelt(sources, mention);
  if (exact) return exact;
  if (isDescribed || nature === 'other') return inventCreature(book, sources, mention);
  const found = valueOrRefusal(() => findCreature(book, name, onBoard));
  if (found instanceof Refusal) throw new UnknownCreature(found.text);
  // `6 crawling claws` must not be taken, unasked, for six swarms of crawling claws.
  const countsPart =
    mostOf(mention) > 1 &&
    pluralsIn(book.words).singularOf(name) !== name &&
    nameKey(found.name).includes(nameKey(name));
  const isTranslation = sources.some((source) => source.exact(name));
  if (isTranslation || (countsPart && !onBoard.named(found.name))) throw unknownButNear(name, found);
  return found;
}

/**
 * A creature with a name of its own. Its stats come only from the bestiary, since those of a kind on the board may be
 * hidden.
 */
function withOwnName(book: Rulebook, onBoard: Lookup<Creature>, mention: Mention, ownName: string): Creature {
  const name = readName(ownName);
  if (book.creatures.exact(name)) throw new Refusal(t('target.ownNameTaken', { typed: quoted(name) }));
  const { also: _, ...creature } = creatureOf(book, NO_BOARD, mention);
  const species = book.creatures.named(creature.name) && { species: usualName(creature.name) };
  return onBoard.named(name) ?? { ...creature, name, plural: name, ...species };
}

export function identify(book: Rulebook, onBoard: Lookup<Creature>, mention: Mention): Creature {
  const { name, ownName } = mention;
  const creature =
    name && ownName
      ? withOwnName(book, onBoard, mention, ownName)
      : creatureOf(book, onBoard, { ...mention, name: ownName ?? name });
  // A kind on the board keeps the gender that it came with, or its groups would no longer be alike.
  const gender = !onBoard.named(creature.name) && mention.gender;
  return withTypedStats(book, gender ? { gender, ...creature } : creature, mention);
}
