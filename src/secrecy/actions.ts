// What the log may show, and to whom.

import { groupedBy } from '../basics/grouping.js';
import type { Working } from '../engine/result.js';
import type { Action, Clearance } from '../model/action.js';
import type { AttemptBatch, Batch, Deed } from '../model/deed.js';
import { joinedBatch } from '../model/deed.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { Audience } from './audience.js';
import { isKeptFrom, seesSecrets } from './audience.js';
import { isHouseVeiled } from './figures.js';

/** A closed table's history lies at the common table, whose GMs were never told its secrets. */
export const audienceFor = ({ isFromClosedTable }: Action, audience: Audience): Audience =>
  isFromClosedTable && audience === 'gm' ? 'players' : audience;

/** How far into the actions that players know nothing of a reader may look. */
export const clearanceOf = (audience: Audience): Clearance =>
  (({ players: 'none', gm: 'this table', admin: 'all' }) as const)[audience];

/** It touched only lurkers, so for players it never happened. */
export const isCovert = (deed: Deed): boolean =>
  deed.type !== 'start' && 'batches' in deed && deed.batches.length > 0 && deed.batches.every(({ lurking }) => lurking);

export const isSecretRoll = (deed: Deed): boolean => deed.type === 'attempt' && deed.secret === true;

/** Such a reader learns at most that something was done in secret. */
export const isDeedKeptFrom = (audience: Audience, deed: Deed): boolean =>
  isKeptFrom(audience, isSecretRoll(deed) || isCovert(deed));

/** What follows from a secret roll is as unknown to players as a lurker is. */
export const sequelTo = (deed: Deed, batch: Batch): Batch => (isSecretRoll(deed) ? { ...batch, lurking: true } : batch);

export const batchesFor = (batches: readonly Batch[], audience: Audience): Batch[] =>
  batches.filter(({ lurking }) => !isKeptFrom(audience, lurking));

export const isAnyHidden = (batches: readonly AttemptBatch[]): boolean => batches.some(({ hidden }) => hidden);

/** A past attempt's figures stay hidden if they were then, and are hidden again while the house's for that kind are. */
export const isLineKeptFrom = (audience: Audience, book: Rulebook, { name, hidden }: AttemptBatch): boolean =>
  !seesSecrets(audience) && (hidden === true || isHouseVeiled(book, { name }));

/** With one hidden line, which dice were rolled at all, in what order, what ran out and the odds would each tell of it. */
export const areDiceKeptFrom = (audience: Audience, book: Rulebook, batches: readonly AttemptBatch[]): boolean =>
  batches.some((batch) => isLineKeptFrom(audience, book, batch));

/** Joins the lines of each kind that have no working, since their number would tell that their figures differ. */
export function joinHidden<Line extends Batch & { working?: Working }>(
  lines: Line[],
  join: (same: Line[]) => Partial<Line> = () => ({}),
): Line[] {
  if (lines.every(({ working }) => working)) return lines;
  const placed = lines.map((line, place) => ({ line, key: line.working ? `open ${place}` : `hidden ${line.name}` }));
  return groupedBy(placed, ({ key }) => key).map((each) => {
    const same = each.map(({ line }) => line);
    return each[0].line.working ? each[0].line : { ...each[0].line, ...joinedBatch(same), ...join(same) };
  });
}
