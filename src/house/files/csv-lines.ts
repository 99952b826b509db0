import { CsvError, parse } from 'csv-parse/sync';
import { LIMITS } from '../../basics/limits.js';
import { Refusal } from '../../basics/refusal.js';
import { numeral } from '../../basics/words.js';
import type { CreatureField } from '../../model/house.js';
import { CREATURE_FIELDS } from '../../model/house.js';
import { Names } from '../../text/names.js';

export type Column = 'name' | CreatureField;

export interface Line {
  number: number;
  cells: string[];
}

export const COLUMNS = new Names<{ name: Column }>(
  (['name', ...CREATURE_FIELDS] as const).map((name) => ({ name })),
  ({ name }) => (name === 'hd' ? ['hit dice'] : []),
);

const DELIMITERS = ['\t', ';', ',', '|'];
const LONGEST_HEADER = 2000;
const MOST_COLUMNS = 200;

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

/** The header, then every row that is not empty. */
export function readCsvLines(source: string): Line[] {
  const text = source.split('\n');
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
        if (cells.slice(MOST_COLUMNS).some(Boolean))
          throw new Refusal(`Line ${place + number} has more than ${MOST_COLUMNS} cells.`);
        if (lines.push({ number: place + number, cells: cells.slice(0, MOST_COLUMNS) }) <= LIMITS.houseCreatures + 1)
          return null;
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
