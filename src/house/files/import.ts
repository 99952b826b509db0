import { allOf, quote } from '../../basics/words.js';
import type { House } from '../../model/house.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { withCreatures } from '../edits.js';
import type { ParsedFile } from './parse-thread.js';
import { creaturesFromCsv } from './read-csv.js';
import { houseFromYaml } from './read-yaml.js';

export interface ImportContext {
  house: House;
  /** The rules in force now, and those that would be without this house. */
  book: Rulebook;
  below: Rulebook;
}

export interface Imported {
  house: House;
  remark: string;
}

/** Not a fault, since an export can have these: a table may give resistance to a creature that the server later drops. */
function doubtsAbout({ creatures }: House, below: Rulebook): string {
  const unknown = creatures.filter(({ name, hd, row }) => !hd && !row && !below.creatures.exact(name));
  if (unknown.length === 0) return '';
  const names = allOf(
    unknown.map(({ name }) => quote(name)),
    5,
  );
  return ` Check the spelling of ${names}: I know no such creature, and with no hd or row it cannot be played.`;
}

/** YAML replaces the house, and CSV adds to it. */
export function importHouse(file: ParsedFile, { house, book, below }: ImportContext): Imported {
  if (file.type === 'yaml') {
    const replacement = houseFromYaml(file.tree, below);
    return { house: replacement, remark: `This file replaces the whole house.${doubtsAbout(replacement, below)}` };
  }
  const { creatures, ignoredColumns } = creaturesFromCsv(file.lines, book);
  const ignored = ignoredColumns.length > 0 ? ` Columns left out: ${allOf(ignoredColumns.map(quote), 5)}.` : '';
  return { house: withCreatures(house, creatures), remark: `This file adds to the house.${ignored}` };
}
