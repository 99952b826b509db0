import type { Formula } from '../engine/dice.js';
import type { Cell } from '../engine/table.js';
import type { Creature } from '../model/creature.js';
import { type HitDice, readHitDice } from '../text/hit-dice.js';
import { NO_EFFECT, type RuleSet, type TableRules } from './rule-set.js';

export interface Row {
  /** The printed row's name; undefined for a house's own cells. */
  name: string | undefined;
  cells: readonly string[];
  rank: number;
  number: Formula | undefined;
}

export function hitDiceOf(rules: RuleSet, creature: Creature): HitDice | undefined {
  const text = creature.hd[rules.id];
  return text === undefined ? undefined : readHitDice(text);
}

function placeByHitDice({ rows }: TableRules, { whole, special }: HitDice): number {
  const placeOf = (isSpecial: boolean): number =>
    rows.findIndex(({ hitDice: span }) => span?.special === isSpecial && span.from <= whole && whole <= span.to);
  return special && placeOf(true) >= 0 ? placeOf(true) : placeOf(false);
}

export function rowOf(rules: TableRules, creature: Creature): Row | undefined {
  const given = creature.row[rules.id];
  const hitDice = hitDiceOf(rules, creature);
  const placeOf = (name: string): number => rules.rows.findIndex((row) => row.name === name);
  const place = given === undefined ? (hitDice ? placeByHitDice(rules, hitDice) : -1) : placeOf(given);
  const ownPlace = placeOf(creature.name);

  const printed = rules.rows[place];
  if (printed) {
    // Who borrows a row comes after its owner.
    const rank = place === ownPlace ? place : place + 0.5;
    return { name: printed.name, cells: printed.cells, rank, number: printed.number };
  }
  if (given === undefined) return undefined;
  const rank = ownPlace < 0 ? rules.rows.length : ownPlace;
  return { name: undefined, cells: given.split(' '), rank, number: rules.rows[ownPlace]?.number };
}

/** What the rules need to know of a creature and do not. */
export function lacking(rules: RuleSet, creature: Creature): 'Hit Dice' | 'row' | undefined {
  const hasHitDice = rules.id in creature.hd;
  if (rules.mechanic === 'matrix') return hasHitDice ? undefined : 'Hit Dice';
  if (!rowOf(rules, creature)) return rules.rows.some((row) => row.hitDice) && !hasHitDice ? 'Hit Dice' : 'row';
  return rules.counts === 'hit-dice' && !hasHitDice ? 'Hit Dice' : undefined;
}

export const cellText = (rules: TableRules, row: Row, level: number): string =>
  row.cells[rules.columns.findLastIndex((first) => first <= level)] ?? NO_EFFECT;

export function readCell(rules: TableRules, text: string, row: Row, creature: Creature): Cell {
  if (text === NO_EFFECT) return { type: 'no effect' };
  const letter = rules.letters[text];
  const { outcome, outcomeForDemons = outcome, number, damagePerLevel } = letter ?? rules.numbers;
  const success = {
    outcome: creature.nature === 'demon' ? outcomeForDemons : outcome,
    number: row.number ?? number,
    damagePerLevel,
  };
  return letter ? { type: 'automatic', success } : { type: 'roll', least: Number(text), success };
}
