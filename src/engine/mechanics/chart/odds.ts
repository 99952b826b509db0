import { groupedBy } from '../../../basics/grouping.js';
import type { Formula } from '../../dice.js';
import { chancesOf, sum } from '../../dice.js';
import type { Odds } from '../../odds.js';
import { noOdds, tally } from '../../odds.js';
import type { ChartLine, Purse } from './lines.js';
import { kindsWithExtra, limitDue, purseOf, reachedBy, shareExtra, spendOn } from './lines.js';

/** The chances of the sum of two counts. */
function added(a: readonly number[], b: readonly number[]): number[] {
  const total: number[] = Array(a.length + b.length - 1).fill(0);
  for (let i = 0; i < a.length; i++) {
    for (let j = 0; j < b.length; j++) total[i + j] = (total[i + j] ?? 0) + (a[i] ?? 0) * (b[j] ?? 0);
  }
  return total;
}

function tallyWithExtra(odds: Odds, chance: number, reached: readonly ChartLine[], affected: readonly number[]): void {
  let more = [1];
  for (const kind of kindsWithExtra(reached, affected)) {
    const ofKind = noOdds(kind.length);
    for (const [rolled, share] of chancesOf(kind[0].extra as Formula))
      tally(ofKind, share, shareExtra(kind, affected, rolled));
    more = added(more, ofKind.exactly);
    for (const [at, { place }] of kind.entries())
      odds.expected[place] = (odds.expected[place] ?? 0) + chance * (ofKind.expected[at] ?? 0);
  }
  tally(odds, chance, affected, more);
}

/** Follows the purse down the lines from `from`, and each way that a limit on the way can fall. */
function tallySpending(
  odds: Odds,
  chance: number,
  reached: readonly ChartLine[],
  start: Purse,
  from: number,
  soFar: readonly number[],
): void {
  const affected = [...soFar];
  let purse = start;
  for (const [at, line] of [...reached.entries()].slice(from)) {
    const due = limitDue(purse, line);
    for (const [rolled, share] of due ? chancesOf(due) : []) {
      const spent = spendOn(purse, line, rolled);
      tallySpending(odds, chance * share, reached, spent.purse, at + 1, affected.with(line.place, spent.taken));
    }
    if (due) return;
    const spent = spendOn(purse, line);
    affected[line.place] = spent.taken;
    purse = spent.purse;
  }
  tallyWithExtra(odds, chance, reached, affected);
}

export function chartOdds(success: Formula, lines: readonly ChartLine[], numberBonus: number): Odds {
  const odds = noOdds(lines.length);
  const nobody = lines.map(() => 0);
  // Rolls that reach as many lines reach the same ones.
  const rolls = [...chancesOf(success)].map(([total, chance]) => ({ chance, reached: reachedBy(lines, total) }));
  for (const same of groupedBy(rolls, ({ reached }) => `${reached.length}`)) {
    const { reached } = same[0];
    const chance = sum(same.map((each) => each.chance));
    if (!reached[0]) tally(odds, chance, nobody);
    for (const [number, share] of reached[0] ? chancesOf(reached[0].number) : []) {
      tallySpending(odds, chance * share, reached, purseOf(reached, number + numberBonus), 0, nobody);
    }
  }
  return odds;
}
