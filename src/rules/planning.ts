import { Refusal } from '../basics/refusal.js';
import { allOf } from '../basics/words.js';
import { bestFocus, bonusFor } from '../engine/combined.js';
import { planMatrix } from '../engine/matrix.js';
import type { Plan } from '../engine/odds.js';
import { planTable } from '../engine/table.js';
import type { HolySymbol } from '../model/character.js';
import type { Creature } from '../model/creature.js';
import { findName, type Names } from '../text/names.js';
import { isNameless } from './bestiary.js';
import { MATRIX } from './built-in.js';
import { cellText, hitDiceOf, lacking, readCell, rowOf } from './figures.js';
import type { RuleSet, TableRules } from './rule-set.js';
import { type ClericClass, matrixCleric, type Rulebook } from './rulebook.js';

export interface Turner {
  name: string;
  clericClass: ClericClass;
  level: number;
  symbol: HolySymbol;
}

export interface Foes {
  creature: Creature;
  count: number;
}

export interface Planned {
  plan: Plan;
  /** The place of the cleric who rolls. */
  focus: number;
  /** The level at which the focus turns. */
  level: number;
  /** On a table, the row and cell that each line of the plan came from. */
  cells: { row: string | undefined; text: string }[];
}

const MOST_LISTED = 20;

export const playable = ({ creatures, rules }: Rulebook): Creature[] =>
  creatures.all.filter((creature) => !lacking(rules, creature));

function available(book: Rulebook): string {
  const names = playable(book).map(({ name }) => name);
  return `Under ${book.rules.id} I know ${allOf(names, MOST_LISTED)}.`;
}

/** `preferred` are looked at before the bestiary, as the creatures on a board are. */
export const findCreature = (book: Rulebook, text: string, ...preferred: Names<Creature>[]): Creature =>
  findName([...preferred, book.creatures], text, { noun: 'creature', advice: () => available(book) });

function unplayable(book: Rulebook, creature: Creature): Refusal {
  const lack = lacking(book.rules, creature);
  const how = `/house creature set, giving ${lack === 'row' ? 'row' : 'hd'}`;
  const cause = `${creature.name} has no ${lack} under the ${book.rules.id} rules.`;
  const advice = isNameless(creature)
    ? `Hit Dice alone will not do here. An admin can add a named creature`
    : 'An admin can add it';
  return new Refusal(`${cause} ${available(book)} ${advice} with ${how}.`);
}

export function requirePlayable(book: Rulebook, creature: Creature): void {
  if (lacking(book.rules, creature)) throw unplayable(book, creature);
}

/** For what only the matrix has: Hold, resistance and combined faith. */
export function requireMatrix(rules: RuleSet, what: string, advice: string): void {
  if (rules.mechanic === 'matrix') return;
  throw new Refusal(`The ${rules.id} rules have no ${what}: that is part of ${MATRIX.id}. ${advice}`);
}

export const requireCombinedFaith = ({ rules }: Rulebook): void =>
  requireMatrix(rules, 'combined faith', 'Each cleric can /turn alone.');

export function requireResistanceAllowed({ rules }: Rulebook, resistance: number | undefined): void {
  if (resistance !== undefined) requireMatrix(rules, 'resistance', 'Leave that option out.');
}

function levelOnTable(rules: TableRules, { name, clericClass, level }: Turner): number {
  const lower = rules.classes.find((each) => each.name === clericClass.name)?.levelsLower ?? 0;
  if (level > lower) return level - lower;
  throw new Refusal(`${name} cannot turn yet: under ${rules.id} a ${clericClass.name} turns from level ${lower + 1}.`);
}

function planOnTable(book: Rulebook, rules: TableRules, turner: Turner, foes: readonly Foes[]): Planned {
  if (rules.symbol && turner.symbol === 'none') {
    const advice = 'Use symbol:plain or symbol:silver once they have one.';
    throw new Refusal(
      `Under ${rules.id} a cleric needs a ${rules.symbol.name}, and ${turner.name} has none. ${advice}`,
    );
  }
  const level = levelOnTable(rules, turner);
  const lines = foes.map(({ creature, count }) => {
    const row = rowOf(rules, creature);
    if (!row) throw unplayable(book, creature);
    const text = cellText(rules, row, level);
    const hitDice = hitDiceOf(rules, creature)?.whole ?? 1;
    return { count, hitDice, rank: row.rank, cell: readCell(rules, text, row, creature), row: row.name, text };
  });
  const bonus = turner.symbol === 'silver' ? (rules.symbol?.silverBonus ?? 0) : 0;
  const cells = lines.map(({ row, text }) => ({ row, text }));
  return { plan: planTable(rules, level, lines, bonus), focus: 0, level, cells };
}

/** The one plan that both the dice and the odds come from. Several turners combine their faith. */
export function planAttempt(
  book: Rulebook,
  turners: readonly Turner[],
  foes: readonly Foes[],
  chosenFocus?: number,
): Planned {
  const { rules } = book;
  if (turners.length > 1) requireCombinedFaith(book);
  for (const { creature } of foes) requirePlayable(book, creature);
  if (rules.mechanic === 'table' && turners[0]) return planOnTable(book, rules, turners[0], foes);

  const clerics = turners.map(({ clericClass, level }) => matrixCleric(book, clericClass, level));
  const kinds = foes.map(({ creature, count }) => ({
    count,
    hitDice: hitDiceOf(rules, creature)?.whole ?? 1,
    resistance: creature.resistance.value,
  }));
  const focus = chosenFocus ?? bestFocus(clerics, kinds);
  const cleric = clerics[focus];
  if (!cleric) throw new RangeError('An attempt needs a cleric.');
  return { plan: planMatrix(cleric, kinds, bonusFor(clerics, focus)), focus, level: cleric.level, cells: [] };
}
