import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../text/limits.js';
import { Names, nameKey } from '../../text/names.js';
import { singularOf } from '../../text/plurals.js';
import { Refusal } from '../../text/refusal.js';
import { numeral, quote } from '../../text/words.js';
import { CREATURE_FIELDS, type CreatureField, readCreatureField, readCreatureName } from '../entries.js';
import type { HouseCreature } from '../house.js';
import type { Rulebook } from '../rulebook.js';
import { Faults, shortValue } from './faults.js';

type Column = 'name' | CreatureField;

interface Line {
  number: number;
  cells: string[];
}

export interface CreatureList {
  creatures: HouseCreature[];
  ignoredColumns: string[];
}

const COLUMNS = new Names<{ name: Column }>(
  (['name', ...CREATURE_FIELDS] as const).map((name) => ({ name })),
  ({ name }) => (name === 'hd' ? ['hit dice'] : []),
);

const DELIMITERS = ['\t', ';', ',', '|'];
const LONGEST_HEADER = 2000;
const SPREADSHEET_DATE = /^(?:\d{1,2}[-. ]+\p{L}{3,}\.?|\p{L}{3,}[-. ]+\d{1,2}|\d{1,4}([-/.])\d{1,2}\1\d{1,4})(?: |$)/u;

/** The header is the first line with a `name` column beside another that we know. Titles may stand above it. */
function findHeader(lines: readonly string[]): { place: number; delimiter: string } {
  for (const [place, line] of lines.entries()) {
    if (line.length > LONGEST_HEADER || !/name/i.test(line)) continue;
    const delimiter = DELIMITERS.find((each) => {
      const columns = line.split(each).flatMap((cell) => COLUMNS.exact(cell)?.name ?? []);
      return columns.includes('name') && columns.length > 1;
    });
    if (delimiter) return { place, delimiter };
  }
  const columns = 'the columns name and hd, and any of kind, free-willed, resistance and row';
  throw new Refusal(`I found no header in that file. A list of creatures needs a line that names ${columns}.`);
}

function readLines(source: string): Line[] {
  // The parser builds an error for every uneven row, even an empty one that it then skips.
  const text = source
    .split('\n')
    .map((line) => (/[^\s,;|"]/.test(line) || line.split('"').length % 2 === 0 ? line : ''));
  const { place, delimiter } = findHeader(text);
  const lines: Line[] = [];
  try {
    parse(text.slice(place).join('\n'), {
      delimiter,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], { lines: number }) => {
        if (lines.push({ number: place + number, cells }) <= LIMITS.houseCreatures + 1) return null;
        throw new Refusal(`That is too many rows: a house has at most ${numeral(LIMITS.houseCreatures)} creatures.`);
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = (lines.at(-1)?.number ?? place) + 1;
    throw new Refusal(`Line ${line}: a quotation mark here or just below is not closed properly. Nothing was changed.`);
  }
  return lines;
}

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
export function creaturesFromCsv(source: string, book: Rulebook): CreatureList {
  const faults = new Faults();
  const [header, ...rows] = readLines(source);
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
