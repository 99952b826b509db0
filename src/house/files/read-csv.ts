import { Refusal } from '../../basics/refusal.js';
import { quote } from '../../basics/words.js';
import type { CreatureField, HouseCreature } from '../../model/house.js';
import { CREATURE_FIELDS } from '../../model/house.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { nameKey } from '../../text/names.js';
import { singularOf } from '../../text/plurals.js';
import { readCreatureField, readCreatureName } from '../fields.js';
import { COLUMNS, type Column, type Line } from './csv-lines.js';
import { Faults, shortValue } from './faults.js';

export interface CreatureList {
  creatures: HouseCreature[];
  ignoredColumns: string[];
}

const SPREADSHEET_DATE = /^(?:\d{1,2}[-. ]+\p{L}{3,}\.?|\p{L}{3,}[-. ]+\d{1,2}|\d{1,4}([-/.])\d{1,2}\1\d{1,4})(?: |$)/u;

function readColumns({ number, cells }: Line, faults: Faults): (Column | undefined)[] {
  const columns = cells.map((cell) => COLUMNS.exact(cell)?.name);
  for (const [place, cell] of cells.entries()) {
    const column = columns[place];
    if (column && columns.indexOf(column) < place) faults.add(number, `The column ${column} is there twice.`);
    const meant =
      column || cell.length < 4 ? undefined : COLUMNS.near(cell).find(({ name }) => !columns.includes(name));
    if (meant) faults.add(number, `I know no column ${quote(cell)}. Did you mean ${meant.name}?`);
  }
  return columns;
}

function readCell(book: Rulebook, field: CreatureField, text: string): Partial<HouseCreature> {
  if (field === 'hd' && SPREADSHEET_DATE.test(text) && !/hd$/i.test(text)) {
    throw new Refusal(
      `The Hit Dice ${quote(text)} look like a date that a spreadsheet made. Format the column as text.`,
    );
  }
  return readCreatureField(book, book.rules, field, text);
}

/** Creatures to add to a house, or a refusal that lists every fault with its line. An empty cell sets nothing. */
export function creaturesFromCsv([header, ...rows]: readonly Line[], book: Rulebook): CreatureList {
  const faults = new Faults();
  if (!header || rows.length === 0) throw new Refusal('That file has a header, but no creatures under it.');
  const columns = readColumns(header, faults);
  const seen = new Map<string, number>();

  const creatures = rows.flatMap(({ number, cells }): HouseCreature[] => {
    if (cells.slice(columns.length).some(Boolean)) {
      faults.add(
        number,
        `This row has more cells than the header's ${columns.length}. Put quotes around any with a comma.`,
      );
      return [];
    }
    const cell = (column: Column): string => cells[columns.indexOf(column)]?.trim() ?? '';
    const name = faults.read(number, () => readCreatureName(book, shortValue(cell('name'))));
    const fields = CREATURE_FIELDS.filter(cell).map((field) =>
      faults.read(number, () => readCell(book, field, shortValue(cell(field)))),
    );
    if (name === undefined) return [];

    const earlier = seen.get(nameKey(singularOf(name)));
    if (earlier) faults.add(number, `${name} is given twice: it is on line ${earlier} too.`);
    seen.set(nameKey(singularOf(name)), number);
    if (!book.creatures.exact(name) && !cell('hd') && !cell('row')) {
      faults.add(number, `${quote(name)} is a new creature, so it needs hd or a row.`);
    }
    return fields.length > 0 ? [Object.assign({ name }, ...fields)] : [];
  });
  faults.refuseIfAny();
  return { creatures, ignoredColumns: header.cells.filter((cell, place) => cell && !columns[place]) };
}
