import { z } from 'zod';
import { LIMITS } from '../basics/limits.js';
import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import { oneOf, quote } from '../basics/words.js';
import { type Formula, highest, lowest } from '../engine/dice.js';
import { readHitDice } from '../text/hit-dice.js';
import { readRatio } from '../text/values.js';

/** The cell that means no effect, in every table. */
export const NO_EFFECT = 'N';

/** A data value, read by the same function that reads it from a user. */
const readBy = <Value>(read: (text: string) => Value) =>
  z.coerce.string().transform((text, context) => {
    const value = valueOrRefusal(() => read(text));
    if (!(value instanceof Refusal)) return value;
    context.addIssue(value.message);
    return z.NEVER;
  });

const formula = readBy((text): Formula => {
  const [, count, sides, plus = 0] = /^([1-9]\d*)d([1-9]\d*)(?:\+(\d+))?$/.exec(text) ?? [];
  if (!count) throw new Refusal(`${quote(text)} is not dice such as 2d6 or 1d6+6.`);
  return { count: Number(count), sides: Number(sides), plus: Number(plus) };
});

const ratio = readBy((text) => readRatio(text, 'A class figure'));

const outcome = z.strictObject({
  means: z.string(),
  meansForMindless: z.string().optional(),
  /** The creature leaves the fight for good. */
  gone: z.boolean().default(false),
  /** The outcome that the board shows instead. */
  marked: z.string().optional(),
});

const success = z.strictObject({
  outcome: z.string(),
  outcomeForDemons: z.string().optional(),
  number: formula.optional(),
  damagePerLevel: formula.optional(),
});

const shared = {
  id: z.string().regex(/^[a-z0-9][a-z0-9-]*$/),
  title: z.string(),
  credit: z.string().optional(),
  /** A house figure that the rules in force have no use for goes to the native set that has. */
  native: z.boolean().default(false),
  outcomes: z.record(z.string(), outcome),
  hitDiceAre: z.enum(['printed', 'assumed']).default('assumed'),
  hitDice: z
    .record(
      z.string(),
      readBy((text) => readHitDice(text).text),
    )
    .default({}),
  printed: z.array(z.string()).min(1),
  rulings: z.array(z.string()).default([]),
};

const matrixRules = z.strictObject({
  ...shared,
  mechanic: z.literal('matrix'),
  base: z.strictObject({ printedLevels: z.array(z.int()), values: z.array(z.int()).length(LIMITS.level) }),
  classes: z
    .array(
      z.strictObject({
        name: z.string(),
        btm: z.int().min(0),
        qty: ratio,
        dur: ratio,
        uses: ratio,
        add: z.int().min(0),
        printed: z.array(z.enum(['btm', 'qty', 'dur', 'uses', 'add'])),
      }),
    )
    .min(1),
  freeWilledResistance: z.int().min(0).max(LIMITS.resistance),
});

const tableRules = z.strictObject({
  ...shared,
  mechanic: z.literal('table'),
  success: formula,
  number: formula,
  counts: z.enum(['creatures', 'hit-dice']),
  /** A plural with no number is answered with “up to”, where other games ask how many. */
  allowsOpenCount: z.boolean().default(false),
  /** The holy symbol that a cleric must have, and what a silver one adds to both rolls. */
  symbol: z.strictObject({ name: z.string(), silverBonus: z.int().min(0) }).optional(),
  again: z.enum(['never', 'after-success', 'after-full-success']),
  /** The board counts down `rounds`. Any other unit is shown, and outlasts the encounter. */
  lasts: z.strictObject({ roll: formula, unit: z.string(), atLeast: z.boolean().default(false) }).optional(),
  classes: z.array(z.strictObject({ name: z.string(), levelsLower: z.int().min(0) })).default([]),
  numbers: success,
  letters: z.record(z.string().regex(/^[A-MO-Z]$/), success),
  /** The first level of each column. */
  columns: z.array(z.int().min(1)).min(1),
  rows: z.array(
    z.strictObject({
      name: z.string(),
      cells: z.coerce.string().transform((cells) => cells.trim().split(/\s+/)),
      /** Makes this a row for any creature of these Hit Dice, rather than for the creature of its name. */
      hitDice: z.strictObject({ from: z.int(), to: z.int(), special: z.boolean().default(false) }).optional(),
      number: formula.optional(),
      assumed: z.boolean().default(false),
    }),
  ),
  borrowedRows: z.record(z.string(), z.string()).default({}),
});

export type MatrixRules = z.output<typeof matrixRules>;
export type TableRules = z.output<typeof tableRules>;
export type RuleSet = MatrixRules | TableRules;

/** What is wrong with a row of cells for these rules, if anything. */
export function faultInCells(rules: TableRules, cells: readonly string[]): string | undefined {
  const [least, most] = [lowest(rules.success), highest(rules.success)];
  const letters = [NO_EFFECT, ...Object.keys(rules.letters)];
  const isRoll = (cell: string): boolean => /^\d+$/.test(cell) && Number(cell) >= least && Number(cell) <= most;
  const wrong = cells.find((cell) => !letters.includes(cell) && !isRoll(cell));
  if (wrong !== undefined) {
    return `${quote(wrong)} is no cell under ${rules.id}: use ${oneOf([...letters, `a number from ${least} to ${most}`])}.`;
  }
  if (cells.length === rules.columns.length) return undefined;
  return `A row under ${rules.id} has ${rules.columns.length} cells, one for each column of levels, not ${cells.length}.`;
}

function* faultsIn(rules: TableRules): Generator<string> {
  if (rules.columns.some((level, place) => (place === 0 ? level !== 1 : level <= (rules.columns[place - 1] ?? 0)))) {
    yield 'Columns must rise from level 1.';
  }
  for (const row of rules.rows) {
    const fault = faultInCells(rules, row.cells);
    if (fault) yield `Row ${row.name}: ${fault}`;
  }
  for (const row of Object.values(rules.borrowedRows)) {
    if (!rules.rows.some(({ name }) => name === row)) yield `There is no row ${row} to borrow.`;
  }
  for (const { outcome, outcomeForDemons = outcome } of [rules.numbers, ...Object.values(rules.letters)]) {
    for (const name of [outcome, outcomeForDemons])
      if (!rules.outcomes[name]) yield `Outcome ${name} is not described.`;
  }
}

export const ruleSetSchema: z.ZodType<RuleSet> = z.discriminatedUnion('mechanic', [
  matrixRules,
  tableRules.superRefine((rules, context) => {
    for (const fault of faultsIn(rules)) context.addIssue(fault);
  }),
]);

export const usesHitDice = (rules: RuleSet): boolean =>
  rules.mechanic === 'matrix' || rules.counts === 'hit-dice' || rules.rows.some((row) => row.hitDice);

/** The heading of each column: `8`, `9–13`, `19+`. */
export const columnLabels = ({ columns }: TableRules): string[] =>
  columns.map((first, place) => {
    const next = columns[place + 1];
    if (next === undefined) return `${first}+`;
    return next === first + 1 ? `${first}` : `${first}–${next - 1}`;
  });
