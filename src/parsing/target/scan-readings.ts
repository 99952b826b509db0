// From the drafts of a scan to the ways that they can be read.

import { unlessRefused } from '../../basics/refusal.js';
import { joinAtComma } from './commas.js';
import type { Cursor } from './cursor.js';
import { type Draft, isListed, isVague } from './draft.js';
import type { Mention, Reading, Vocabulary } from './mention.js';
import type { Scan } from './place.js';
import { possibleCreatureSets, withoutRepeats } from './prose.js';
import { alternativesTo, amountOf, mentionsIn, type SettledDraft, settle } from './settle.js';
import { hasSingularWithCount, withTableRow } from './table-rows.js';
import type { Span } from './tokens.js';

/** If prose has more unknown names than this, they are not offered as creatures. */
const MOST_UNKNOWN_OFFERED = 3;

export interface Readings {
  /** The likeliest comes first. */
  readings: Reading[];
  /** The target says “or”, so no reading is likelier than another. */
  isChoice: boolean;
  passedOver: Span[];
}

function joinAtCommas(drafts: readonly Draft[], cursor: Cursor): Draft[] {
  const all: Draft[] = [];
  for (const draft of drafts) {
    const before = all.at(-1);
    const joined = before && joinAtComma(before, draft, cursor);
    if (joined) all.pop();
    all.push(joined ?? draft);
  }
  return all;
}

/** `Room 12.` and `Bestiary (2024)` look like counted creatures. */
function isHeading(draft: Draft, index: number, all: readonly Draft[], vocabulary: Vocabulary): boolean {
  if (isVague(draft) && all[index + 1]?.separator === 'stop' && hasSingularWithCount(draft, vocabulary)) return true;
  const isUnknown = index > 0 && draft.head.name?.type !== 'known' && draft.head.counts.length === 0;
  return isUnknown && !unlessRefused(() => amountOf(draft, vocabulary.words, []));
}

/** `A and B or C` is A and B, or C. */
function splitAtOr(settled: readonly SettledDraft[]): SettledDraft[][] {
  const choices: SettledDraft[][] = [];
  for (const each of settled) {
    if (each.draft.separator === 'or' || choices.length === 0) choices.push([]);
    choices.at(-1)?.push(each);
  }
  return choices;
}

/** An unknown name is worth a button of its own if it is in a list, or is a plural with a count. */
function mayBeCreature(draft: Draft, next: Draft | undefined, vocabulary: Vocabulary): boolean {
  const { values, belongings } = vocabulary.words.stats;
  const [count, [word = '']] = [draft.counts[0]?.text ?? '', draft.mention.name.split(' ')];
  if (/^[-+−#]/.test(count) || values.has(word) || belongings.has(word)) return false;
  return (
    isListed(draft) || isListed(next) || (draft.head.name?.type !== 'prose' && !hasSingularWithCount(draft, vocabulary))
  );
}

/** Of the unknown names in prose: those that the likeliest reading keeps, and those that another reading may add. */
function unknownNamesInProse(drafts: readonly Draft[], vocabulary: Vocabulary): Record<'kept' | 'possible', Draft[]> {
  const after = (draft: Draft): Draft | undefined => drafts[drafts.indexOf(draft) + 1];
  const counted = drafts.filter(
    (draft) =>
      isVague(draft) && draft.counts.some(({ text }) => isListed(draft) || !vocabulary.words.common.a.has(text)),
  );
  const possible = counted.filter((draft) => mayBeCreature(draft, after(draft), vocabulary));
  if (!drafts.every(isVague))
    return {
      kept: counted.filter((draft) => [draft, after(draft)].some((each) => each?.separator === 'or')),
      possible,
    };
  const lastResort = drafts.findLast(({ counts }) => counts.length > 0) ?? drafts[0] ?? [];
  return { kept: [possible, counted].find((some) => some.length > 0) ?? [lastResort].flat(), possible: [] };
}

export function readingsOfScan({ cursor, drafts: scanned, passedOver, hasGuessed }: Scan): Readings {
  const { vocabulary } = cursor;
  const joined = joinAtCommas(scanned, cursor);
  const headings = joined.filter((draft, index) => isHeading(draft, index, joined, vocabulary));
  passedOver.push(...headings.flatMap(({ head, counts }) => [head.span, ...counts]));
  const drafts = joined.filter((draft) => !headings.includes(draft));
  const vague = drafts.filter(isVague);
  const certain = new Map(
    drafts.flatMap((draft) => (isVague(draft) ? [] : [[draft, settle(draft, vocabulary, passedOver)] as const])),
  );
  const settleWith = (unknown: readonly Draft[]): SettledDraft[] =>
    drafts.flatMap(
      (draft) => certain.get(draft) ?? (unknown.includes(draft) ? settle(draft, vocabulary, passedOver) : []),
    );

  // In a plain list an unknown name is a creature to ask about. In prose it is likelier to be more prose.
  const isProse =
    hasGuessed || passedOver.length > 0 || (drafts.length > 1 && vague.some(({ head }) => head.name?.type === 'prose'));
  const { kept, possible } = isProse ? unknownNamesInProse(drafts, vocabulary) : { kept: vague, possible: [] };
  passedOver.push(...vague.filter((draft) => !kept.includes(draft)).map(({ head }) => head.span));

  const choices = splitAtOr(settleWith(kept)).map((choice) =>
    isProse ? possibleCreatureSets(choice, passedOver, vocabulary) : [choice],
  );
  const likeliest = choices.map(([first = []]) => first);
  const alternatives = likeliest.flatMap(alternativesTo);
  if (choices.length > 1)
    return { readings: [...likeliest.map(mentionsIn), ...alternatives], isChoice: true, passedOver };

  const fuller =
    possible.length > 0 && possible.length <= MOST_UNKNOWN_OFFERED && unlessRefused(() => settleWith(possible));
  const readings: Mention[][] = [
    ...likeliest.flatMap((settled) => withTableRow(settled, isProse, cursor)),
    ...choices.flatMap((sets) => sets.slice(1).map(mentionsIn)),
    ...alternatives,
    ...(fuller ? [mentionsIn(withoutRepeats(fuller, vocabulary, true))] : []),
  ];
  return { readings, isChoice: false, passedOver };
}
