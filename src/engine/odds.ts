import { chancesOf, D20, sum } from './dice.js';
import { inRollingOrder, type MatrixPlan } from './matrix.js';
import type { Need } from './need.js';
import { reachedBy, spend, type TablePlan } from './table.js';

export type Plan = MatrixPlan | TablePlan;

export interface Odds {
  /** The chance that exactly 0, 1, 2… creatures are affected. */
  exactly: number[];
  /** How many of each line of the plan to expect. */
  expected: number[];
}

const mean = (exactly: readonly number[]): number => sum(exactly.map((chance, count) => chance * count));

function chanceOnD20(need: Need): number {
  if (need.type === 'roll') return (D20.sides + 1 - need.least) / D20.sides;
  return need.type === 'automatic' ? 1 : 0;
}

function matrixOdds(plan: MatrixPlan): Odds {
  const most = Math.min(plan.qty, sum(plan.lines.map((line) => line.count)));
  let exactly = Array.from({ length: most + 1 }, (_, count): number => (count === 0 ? 1 : 0));
  const expected: number[] = [];
  for (const [place, { count, need }] of inRollingOrder(plan.lines)) {
    const hit = chanceOnD20(need);
    const before = mean(exactly);
    for (let tried = 0; tried < count; tried++) {
      exactly = exactly.map((chance, at, all) => chance * (at === most ? 1 : 1 - hit) + (all[at - 1] ?? 0) * hit);
    }
    expected[place] = mean(exactly) - before;
  }
  return { exactly, expected };
}

function tableOdds(plan: TablePlan): Odds {
  const exactly: number[] = [];
  let expected = plan.lines.map(() => 0);
  for (const [success, chanceOfSuccess] of chancesOf(plan.success)) {
    const reached = reachedBy(plan, success);
    const formula = reached[0]?.[1].number;
    for (const [number, chanceOfNumber] of formula ? chancesOf(formula) : new Map([[0, 1]])) {
      const chance = chanceOfSuccess * chanceOfNumber;
      const affected = spend(plan, reached, number);
      const total = sum(affected);
      exactly[total] = (exactly[total] ?? 0) + chance;
      expected = expected.map((soFar, place) => soFar + chance * (affected[place] ?? 0));
    }
  }
  return { exactly: Array.from(exactly, (chance) => chance ?? 0), expected };
}

/** Exact odds, from the same plan that the dice are rolled against. */
export const oddsOf = (plan: Plan): Odds => (plan.mechanic === 'matrix' ? matrixOdds(plan) : tableOdds(plan));
