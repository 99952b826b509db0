// Reads the parts of a house from text. Commands and files share these, so both accept and refuse the same.

import { LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { allOf, quote } from '../basics/words.js';
import { NATURES } from '../model/creature.js';
import type { CLASS_FIGURES, CreatureField, HouseClass, HouseCreature } from '../model/house.js';
import { MATRIX, NATIVE_TABLE } from '../rules/built-in.js';
import { rowOf } from '../rules/figures.js';
import type { RuleSet, TableRules } from '../rules/rule-set.js';
import { faultInCells, usesHitDice } from '../rules/rule-set.js';
import type { Rulebook } from '../rules/rulebook.js';
import { readHitDice } from '../text/hit-dice.js';
import { nameKey, readName } from '../text/names.js';
import { isPluralOf } from '../text/plurals.js';
import { isNameable } from '../text/target.js';
import { type Range, readChoice, readRatio, readWhole, readWholes, readYesNo } from '../text/values.js';

export const RESISTANCE: Range = { min: 0, max: LIMITS.resistance };
export const CLASS_NUMBER: Range = { min: 0, max: 20 };
const BASE_VALUE: Range = { min: -200, max: 200 };

export const readResistance = (text: string): number => readWhole(text, 'Resistance', RESISTANCE);

export function readBase(text: string): number[] {
  const base = readWholes(text, 'Each base value', BASE_VALUE);
  if (base.length > LIMITS.level) throw new Refusal(`The base has at most ${LIMITS.level} values, one for each level.`);
  return base;
}

/** The name of a creature that is known already, or else a new name that a target would read back unchanged. */
export function readCreatureName(book: Rulebook, text: string): string {
  const name = readName(text);
  if (!isNameable(name)) {
    const advice = 'Leave out counts, HD, commas, # and the word “and”.';
    throw new Refusal(`A target would misread the name ${quote(name)}. ${advice}`);
  }
  return book.creatures.exact(name)?.name ?? name;
}

export function readClassName(book: Rulebook, text: string): string {
  const name = readName(text);
  if (/[,;]|\d$/.test(name)) {
    throw new Refusal(`A list of clerics would misread the class ${quote(name)}. Leave out commas and a final number.`);
  }
  const known = book.classes.exact(name);
  return known && (book.classes.named(name) || isPluralOf(name, known.name)) ? known.name : name;
}

export function readClassFigure(figure: (typeof CLASS_FIGURES)[number], text: string): Partial<HouseClass> {
  const isNumber = figure === 'btm' || figure === 'add';
  return { [figure]: isNumber ? readWhole(text, figure, CLASS_NUMBER) : readRatio(text, figure) };
}

function readRow(book: Rulebook, rules: TableRules, text: string): string {
  const typed = text.trim();
  const printed = rules.rows.find(({ name, hitDice }) => (hitDice ? name === typed : nameKey(name) === nameKey(typed)));
  if (printed) return printed.name;

  const cells = typed.toUpperCase().match(/[^\s,;|]+/g) ?? [];
  if (cells.length > 1 && cells.every((cell) => /^(?:\d+|\D)$/.test(cell))) {
    const fault = faultInCells(rules, cells);
    if (fault) throw new Refusal(fault);
    return cells.map((cell) => cell.replace(/^0+/, '')).join(' ');
  }
  const owner = book.creatures.exact(typed);
  const row = owner && rowOf(rules, owner);
  if (row) return row.name ?? row.cells.join(' ');
  const rows = allOf(rules.rows.map(({ name }) => name));
  throw new Refusal(
    `${quote(text)} is no row under ${rules.id}. Give ${rules.columns.length} cells, or one of ${rows}.`,
  );
}

/** Where `rules` has no use for `hd` or `row`, the figure is for the native set that has. */
export function readCreatureField(
  book: Rulebook,
  rules: RuleSet,
  field: CreatureField,
  text: string,
): Partial<HouseCreature> {
  switch (field) {
    case 'hd':
      return { hd: { [(usesHitDice(rules) ? rules : MATRIX).id]: readHitDice(text).text } };
    case 'row': {
      const table = rules.mechanic === 'table' ? rules : NATIVE_TABLE;
      return { row: { [table.id]: readRow(book, table, text) } };
    }
    case 'kind':
      return { nature: readChoice(text.replace(/s$/i, ''), 'kind', NATURES) };
    case 'free-willed':
      return { freeWilled: readYesNo(text, 'free-willed') };
    case 'resistance':
      return { resistance: readResistance(text) };
  }
}
