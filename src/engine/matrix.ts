import { D20, type Roller } from './dice.js';
import { meets, type Need } from './need.js';

/** `amount` for every `levels` levels. */
export interface Ratio {
  amount: number;
  levels: number;
}

export interface ClassFigures {
  /** What each Hit Die after the first adds to the target. */
  btm: number;
  qty: Ratio;
  dur: Ratio;
  uses: Ratio;
  /** What a cleric of this class adds to another's roll in combined faith. */
  add: number;
}

export interface MatrixCleric {
  level: number;
  /** The base target at this cleric's level. */
  base: number;
  figures: ClassFigures;
}

export interface MatrixFoes {
  count: number;
  hitDice: number;
  resistance: number;
}

interface MatrixLine extends MatrixFoes {
  target: number;
  need: Need;
}

/** Everything about a d20 attempt that is known before the dice. Lines keep the order of the foes given. */
export interface MatrixPlan {
  mechanic: 'matrix';
  base: number;
  btm: number;
  bonus: number;
  qty: number;
  dur: number;
  lines: MatrixLine[];
}

export interface MatrixResult {
  mechanic: 'matrix';
  /** For each line of the plan, how many were affected, and the dice in the order rolled. */
  affected: number[];
  dice: number[][];
}

/** Never less than 1: every cleric can affect one creature for one round once a day. */
export const atLevel = ({ amount, levels }: Ratio, level: number): number =>
  Math.max(1, Math.floor((amount * level) / levels));

export const targetOf = (cleric: MatrixCleric, foes: MatrixFoes): number =>
  cleric.base + cleric.figures.btm * (foes.hitDice - 1) + foes.resistance;

export function matrixNeed(target: number, bonus: number): Need {
  if (target < 0) return { type: 'automatic' };
  if (target - bonus > D20.sides) return { type: 'out of reach' };
  return { type: 'roll', least: Math.max(1, target - bonus) };
}

export function planMatrix(cleric: MatrixCleric, foes: readonly MatrixFoes[], bonus: number): MatrixPlan {
  return {
    mechanic: 'matrix',
    base: cleric.base,
    btm: cleric.figures.btm,
    bonus,
    qty: atLevel(cleric.figures.qty, cleric.level),
    dur: atLevel(cleric.figures.dur, cleric.level),
    lines: foes.map((kind) => {
      const target = targetOf(cleric, kind);
      const { count, hitDice, resistance } = kind;
      return { count, hitDice, resistance, target, need: matrixNeed(target, bonus) };
    }),
  };
}

/** The plan's lines with their places, from the lowest target to the highest. Ties stay as given. */
export const inRollingOrder = <Line extends { target: number }>(lines: readonly Line[]): [number, Line][] =>
  [...lines.entries()].sort(([, a], [, b]) => a.target - b.target);

export function rollMatrix(plan: MatrixPlan, roll: Roller): MatrixResult {
  const result: MatrixResult = { mechanic: 'matrix', affected: [], dice: [] };
  let room = plan.qty;
  for (const [place, { count, need }] of inRollingOrder(plan.lines)) {
    const dice: number[] = [];
    let affected = 0;
    for (let tried = 0; tried < count && affected < room; tried++) {
      if (need.type === 'roll') dice.push(roll(D20, 'success').total);
      if (meets(need, dice.at(-1))) affected++;
    }
    room -= affected;
    result.affected[place] = affected;
    result.dice[place] = dice;
  }
  return result;
}
