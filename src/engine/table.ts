import { type Formula, lowest, type Roll, type Roller } from './dice.js';
import { meets, type Need } from './need.js';

/** What a success does. */
interface Success {
  outcome: string;
  /** Replaces the usual dice for the number affected. */
  number?: Formula | undefined;
  /** Damage for each level of the cleric, rolled once for all. */
  damagePerLevel?: Formula | undefined;
}

/** One cell of a turning table, with its letter already read. */
export type Cell =
  { type: 'roll'; least: number; success: Success } | { type: 'automatic'; success: Success } | { type: 'no effect' };

export interface TableProcedure {
  success: Formula;
  number: Formula;
  counts: 'creatures' | 'hit-dice';
  /** How long the turned stay away, where the game rolls for it. */
  lasts?: { roll: Formula } | undefined;
}

export interface TableFoes {
  count: number;
  cell: Cell;
  hitDice: number;
  /** The row's place in the table, weakest first. */
  rank: number;
}

interface TableLine {
  count: number;
  need: Need;
  /** The table's own figure, before any bonus. */
  printed?: number;
  outcome?: string;
  /** What one creature takes from the number affected. */
  cost: number;
  rank: number;
  number: Formula;
  damage?: Formula;
}

/** Everything about an attempt on a table that is known before the dice. Lines keep the order of the foes given. */
export interface TablePlan {
  mechanic: 'table';
  success: Formula;
  counts: TableProcedure['counts'];
  /** Added both to the roll for success and to the number affected. */
  bonus: number;
  lasts?: Formula;
  lines: TableLine[];
}

export interface TableResult {
  mechanic: 'table';
  affected: number[];
  success?: Roll;
  number?: Roll & { formula: Formula };
  damage?: Roll & { formula: Formula };
  lasts?: Roll;
}

export function planTable(
  procedure: TableProcedure,
  level: number,
  foes: readonly TableFoes[],
  bonus: number,
): TablePlan {
  const lines = foes.map(({ count, cell, hitDice, rank }): TableLine => {
    const line = { count, rank, cost: procedure.counts === 'hit-dice' ? hitDice : 1 };
    if (cell.type === 'no effect') return { ...line, need: { type: 'no effect' }, number: procedure.number };
    const { outcome, number = procedure.number, damagePerLevel: perLevel } = cell.success;
    const damage = perLevel && { damage: { ...perLevel, count: perLevel.count * level, plus: perLevel.plus * level } };
    const effect = { ...line, outcome, number, ...damage };
    if (cell.type === 'automatic') return { ...effect, need: { type: 'automatic' } };
    const least = Math.max(lowest(procedure.success), cell.least - bonus);
    return { ...effect, printed: cell.least, need: { type: 'roll', least } };
  });
  const { success, counts, lasts } = procedure;
  return { mechanic: 'table', success, counts, bonus, lines, ...(lasts && { lasts: lasts.roll }) };
}

type Reached = [place: number, line: TableLine][];

/** The lines that a roll for success reaches, with their places, weakest first. */
export const reachedBy = (plan: TablePlan, total: number | undefined): Reached =>
  [...plan.lines.entries()]
    .filter(([, line]) => meets(line.need, total))
    .sort(([, a], [, b]) => a.cost - b.cost || a.rank - b.rank);

/** How many of each line a roll for the number affects. What is left over is lost, but a success affects at least one. */
export function spend(plan: TablePlan, reached: Reached, total: number): number[] {
  const affected = plan.lines.map(() => 0);
  let left = Math.max(total + plan.bonus, reached[0]?.[1].cost ?? 0);
  for (const [place, { count, cost }] of reached) {
    const taken = Math.min(count, Math.floor(left / cost));
    affected[place] = taken;
    left -= taken * cost;
  }
  return affected;
}

/** `remains` tells whether creatures with an outcome are still about, so that its duration matters. */
export function rollTable(plan: TablePlan, roll: Roller, remains: (outcome: string) => boolean): TableResult {
  const result: TableResult = { mechanic: 'table', affected: plan.lines.map(() => 0) };
  if (plan.lines.some((line) => line.need.type === 'roll')) result.success = roll(plan.success, 'success');

  const reached = reachedBy(plan, result.success?.total);
  const formula = reached[0]?.[1].number;
  if (!formula) return result;
  result.number = { ...roll(formula, 'number'), formula };
  result.affected = spend(plan, reached, result.number.total);

  const struck = plan.lines.filter((_, place) => result.affected[place]);
  const damage = struck.find((line) => line.damage)?.damage;
  if (damage) result.damage = { ...roll(damage, 'other'), formula: damage };
  if (plan.lasts && struck.some((line) => line.outcome && remains(line.outcome))) {
    result.lasts = roll(plan.lasts, 'other');
  }
  return result;
}
