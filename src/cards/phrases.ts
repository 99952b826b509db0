// Plain text that several cards share. Whoever puts it on a card escapes it.

import { allOf, counted, numberRuns, numeral } from '../basics/words.js';
import { sum } from '../engine/dice.js';
import type { Need } from '../engine/need.js';
import type { Resistance } from '../model/creature.js';
import type { Batch, UsesLeft } from '../model/deed.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Chance } from '../view/odds.js';

const KINDS_NAMED = 3;

export function batchPhrase({ name, plural, count }: Batch): string {
  if (count !== 1) return `${numeral(count)} ${/^\d/.test(name) ? '× ' : ''}${plural}`;
  if (/^the /i.test(name)) return name;
  return `${/^(?:[aeiou8]|1[18]\b)/i.test(name) ? 'an' : 'a'} ${name}`;
}

/** Short enough for a title, whatever the target. */
export function foesPhrase(batches: readonly Batch[], uncounted = false): string {
  if (uncounted && batches[0]) return batches[0].plural;
  if (batches.length <= KINDS_NAMED) return allOf(batches.map(batchPhrase));
  const kinds = new Set(batches.map(({ name }) => name)).size;
  return `${counted(sum(batches.map(({ count }) => count)), 'creature')} of ${counted(kinds, 'kind')}`;
}

/** `Skeleton #3` or `Skeletons #1–4` on the board, else as `batchPhrase`. */
export const piecesPhrase = (batch: Batch): string =>
  batch.numbers ? `${batch.count === 1 ? batch.name : batch.plural} ${numberRuns(batch.numbers)}` : batchPhrase(batch);

/** `Ada (Priest 4)`, or `Priest 4` for a one-off cleric, who has no other name. */
export const clericPhrase = (name: string, ranked: string): string => (name === ranked ? name : `${name} (${ranked})`);

export const needPhrase = (need: Need | undefined): string =>
  need === undefined ? 'hidden' : need.type === 'roll' ? `${need.least}+` : need.type;

export function usesPhrase({ left, of, per }: UsesLeft): string {
  if (per === 'round') return `${left} of ${of} this round${left === 0 ? ', and may try again next round' : ''}`;
  return `${left} of ${of} ${per === 'day' ? 'today' : 'this encounter'}`;
}

export const RESISTANCE_SOURCES: Record<Resistance['source'], string> = {
  none: 'none',
  'built-in': 'the default for the free-willed',
  gm: 'set by the GM',
  server: "the server's house value",
  table: "this table's house value",
  'server default': "the server's house default",
  'table default': "this table's house default",
};

export const percent = (chance: number): string => `${Number((chance * 100).toFixed(1))}%`;

/** Never rounds a risk up to certainty. */
export const chancePhrase = ({ any, isCertain }: Chance): string =>
  percent(any) === '100%' && !isCertain ? '99.9% or better' : percent(any);

export const rulesFooter = ({ id, title }: RuleSet): { text: string } => ({ text: `${id} rules · ${title}` });
