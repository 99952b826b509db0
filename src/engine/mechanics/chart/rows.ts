import type { Formula } from '../../dice.js';
import type { Rows } from '../../mechanic.js';
import type { Figure, Figures } from '../../situation.js';
import type { ChartRules } from './schema.js';
import { faultInCells } from './schema.js';

export interface Row {
  /** The printed row's name; undefined for a house's own cells. */
  name: string | undefined;
  cells: readonly string[];
  /** Its place in the chart, weakest first. */
  rank: number;
  number: Formula | undefined;
}

const placeOf = ({ rows }: ChartRules, name: string | undefined): number => rows.findIndex((row) => row.name === name);

function placeByHitDice(rules: ChartRules, { whole, special }: NonNullable<Figures['hd']>): number {
  const spanning = (isSpecial: boolean): number =>
    rules.rows.findIndex(({ hitDice: span }) => span?.special === isSpecial && span.from <= whole && whole <= span.to);
  const [unlisted] = [...rules.unlisted].filter(([, from]) => from <= whole).sort(([, a], [, b]) => b - a);
  return (
    [special ? spanning(true) : -1, spanning(false), placeOf(rules, unlisted?.[0])].find((place) => place >= 0) ?? -1
  );
}

/** The row that was given, else that of its name, else that of its Hit Dice. */
export function rowOf(rules: ChartRules, { name, turnsAs, row, hd }: Figures): Row | undefined {
  const ownPlace = placeOf(rules, name);
  const cells = row?.split(' ') ?? [];
  if (placeOf(rules, row) < 0 && !faultInCells(rules, cells)) {
    return {
      name: undefined,
      cells,
      rank: ownPlace < 0 ? rules.rows.length : ownPlace,
      number: rules.rows[ownPlace]?.number,
    };
  }
  const named = placeOf(rules, rules.borrowedRows.get(turnsAs) ?? turnsAs);
  const places = [
    placeOf(rules, row),
    rules.rows[named]?.hitDice && !rules.borrowedRows.has(turnsAs) ? -1 : named,
    hd ? placeByHitDice(rules, hd) : -1,
  ];
  const place = places.find((each) => each >= 0) ?? -1;
  const printed = rules.rows[place];
  // Who borrows a row comes after its owner.
  return (
    printed && {
      name: printed.name,
      cells: printed.cells,
      rank: place === ownPlace ? place : place + 0.5,
      number: printed.number,
    }
  );
}

export const goesByHitDice = ({ rows, unlisted }: ChartRules): boolean =>
  unlisted.size > 0 || rows.some((row) => row.hitDice);

export function lacksOnChart(rules: ChartRules, figures: Figures): Figure | undefined {
  if (!rowOf(rules, figures)) return goesByHitDice(rules) && !figures.hd ? 'hd' : 'row';
  return rules.counts === 'hit-dice' && !figures.hd ? 'hd' : undefined;
}

export const rowsOfChart = (rules: ChartRules): Rows => ({
  all: rules.rows.map(({ name, hitDice }) => ({ name, isByHitDice: hitDice !== undefined })),
  width: rules.columns.length,
  of(figures) {
    const row = rowOf(rules, figures);
    return row && (row.name ?? row.cells.join(' '));
  },
  faultIn: (cells) => faultInCells(rules, cells),
});
