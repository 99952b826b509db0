import { Refusal } from '../basics/refusal.js';
import { counted } from '../basics/words.js';
import { type Formula, formulaText, highest, lowest, type Roller } from '../engine/dice.js';
import type { Plan } from '../engine/odds.js';
import { type Range, readWholes } from './values.js';

function rangeOf(plan: Plan): Range {
  if (plan.mechanic === 'matrix') return { min: 1, max: 20 };
  const formulas = [plan.success, ...plan.lines.map((line) => line.number)];
  return { min: Math.min(...formulas.map(lowest)), max: Math.max(...formulas.map(highest)) };
}

function shortage(plan: Plan, given: number, formula: Formula): Refusal {
  const advice =
    plan.mechanic === 'matrix'
      ? 'Give a d20 for each creature that needs one; spare dice go unused.'
      : `Give the roll for success, then the ${formulaText(formula)} for the number affected.`;
  return new Refusal(`Too few rolls: you gave ${counted(given, 'roll')}, and this attempt needs more. ${advice}`);
}

/** Plays the dice that were rolled at the table. `bot` rolls what they do not cover, such as damage. */
export function realDice(typed: string, plan: Plan, bot: Roller): Roller {
  const given = readWholes(typed, 'Each roll', rangeOf(plan));
  let used = 0;
  return (formula, purpose) => {
    if (purpose === 'other') return bot(formula, purpose);
    const wasAutomatic = purpose === 'number' && used === 0;
    const total = wasAutomatic ? given.at(-1) : given[used];
    used++;
    if (total === undefined) throw shortage(plan, given.length, formula);
    if (total < lowest(formula) || total > highest(formula)) {
      const what = purpose === 'success' ? 'success' : 'the number affected';
      const range = `${lowest(formula)} to ${highest(formula)}`;
      throw new Refusal(`The roll for ${what} is ${formulaText(formula)}, which gives ${range}, not ${total}.`);
    }
    return { total, faces: [] };
  };
}
