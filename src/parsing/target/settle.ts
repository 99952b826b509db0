// Turns a draft into a mention, making the decisions that had to wait for the end of the stat line.

import { unlessRefused } from '../../basics/refusal.js';
import { GENDERS, type Gender, type WordList } from '../../messages/word-list.js';
import { readAmount, readBoardNumbers } from './counts.js';
import type { Draft } from './draft.js';
import { type Amount, isRated, type Mention, type Vocabulary, withAmount, withStat } from './mention.js';
import { withLikeliestName } from './name-parts.js';
import type { Span, Token } from './tokens.js';
import { isDiceOrRange } from './word-shapes.js';

/** A draft that has been accepted as a creature, and its finished mention. */
export interface SettledDraft {
  draft: Draft;
  mention: Mention;
}

/** The count nearest before the name, or else the first after it. In `3 Ghoul 2-12` the 3 is a row of a table. */
function likeliestCount({ head, counts }: Draft): Token | undefined {
  const [before, after] = [head.counts.at(-1), counts[head.counts.length]];
  return isDiceOrRange(after) && !isDiceOrRange(before) ? after : (before ?? after);
}

/**
 * The amount that the draft's likeliest count gives. Other counts are passed over, but the next count is offered as
 * another reading, since the 20 of `20: Wight (6)` may number a table's row.
 */
export function amountOf(draft: Draft, words: WordList, passedOver: Span[]): Amount {
  const pieces = draft.counts.filter(({ type }) => type === 'pieces');
  if (pieces.length > 0) {
    const counts = draft.counts.filter(({ type, text }) => type !== 'pieces' && !words.common.a.has(text));
    const numbers = pieces.flatMap(({ text }) => readBoardNumbers(text));
    passedOver.push(...counts.filter(({ text }) => Number(text) !== numbers.length));
    return { numbers };
  }
  const count = likeliestCount(draft);
  // `01-25` and `76-00` are rows of a table.
  if (!count || /(?:^|[-–])0\d/.test(count.text)) {
    passedOver.push(...draft.counts);
    return {};
  }
  const amount = readAmount(count.text, words);
  const others = draft.counts.flatMap((token) => {
    const other = unlessRefused(() => readAmount(token.text, words));
    return token.text === count.text || (other?.count && other.count === amount.count) ? [] : { token, other };
  });
  passedOver.push(...others.map(({ token }) => token));
  const later = others.find(({ token }) => token.start > count.start)?.other;
  if (later) draft.alternative ??= (mention) => [withAmount(mention, later)];
  return amount;
}

function statsOf({ mention, hitPoints }: Draft, { known }: Vocabulary): Mention['stats'] {
  const { wisdom, gender: _, ...stats } = mention.stats;
  // Wisdom gives the save, except beside Hit Dice with no CR: such a stat line is from another game.
  if (wisdom && (stats.cr || !stats.hd)) stats.save ??= wisdom;
  if (hitPoints && !(hitPoints.areFew && (stats.cr || known(mention.name)))) stats.hd ??= hitPoints.dice;
  return stats;
}

/** The article may have been taken for the name's first word, as in `La Llorona`. */
function genderOf({ head, mention: { name, stats } }: Draft, words: WordList): Gender | undefined {
  const articles = name ? [head.lastWord, /^\S+(?= )/.exec(name)?.[0]] : [];
  return (
    GENDERS.find((gender) => gender === stats.gender) ??
    GENDERS.find((gender) => articles.some((word) => words.common.genders[gender]?.has(word)))
  );
}

export function settle(draft: Draft, vocabulary: Vocabulary, passedOver: Span[]): SettledDraft {
  const gender = genderOf(draft, vocabulary.words);
  const mention: Mention = Object.assign(
    {},
    draft.mention,
    { stats: statsOf(draft, vocabulary), ...(gender && { gender }) },
    amountOf(draft, vocabulary.words, passedOver),
  );
  if (!isRated(mention)) {
    passedOver.push(...draft.unknownLabels);
    const { hd } = draft.unknownLabels.find((label) => label.hd) ?? {};
    if (hd) draft.alternative ??= (likelier) => [withStat(likelier, 'hd', hd)];
  }
  return { draft, mention: withLikeliestName(mention, draft, vocabulary, passedOver) };
}

export const mentionsIn = (settled: readonly SettledDraft[]): Mention[] => settled.map(({ mention }) => mention);

/** One reading for each mention that could be meant in another way. */
export const alternativesTo = (settled: readonly SettledDraft[]): Mention[][] =>
  settled.flatMap(({ draft, mention }, index) =>
    draft.alternative ? [mentionsIn(settled).toSpliced(index, 1, ...draft.alternative(mention))] : [],
  );
