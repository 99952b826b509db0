import { TextDecoder } from '@exodus/bytes/encoding.js';
import { ensureString } from 'ensure-string';
import { Refusal } from '../../text/refusal.js';
import { allOf, quote } from '../../text/words.js';
import { type House, withCreatures } from '../house.js';
import type { Rulebook } from '../rulebook.js';
import { creaturesFromCsv } from './read-csv.js';
import { houseFromYaml } from './read-yaml.js';

// Node 20's own decoder turns the curly quotes of Windows-1252 into control characters. This one keeps to the standard.
Object.assign(globalThis, { TextDecoder });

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
export function importHouse(fileName: string, bytes: Uint8Array, { house, book, below }: ImportContext): Imported {
  // YAML takes neither a lone CR for a line's end, nor the no-break space of text from a web page for a space.
  const text = ensureString(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (text.trim() === '') throw new Refusal(`${quote(fileName)} is empty.`);
  if (text.includes('\0')) {
    throw new Refusal(`${quote(fileName)} is not text that I can read. Save it as YAML or CSV, in UTF-8.`);
  }
  if (/\.(?:ya?ml|json)(?:\.txt)?$/i.test(fileName) || /^format ?:/m.test(text)) {
    const replacement = houseFromYaml(text, below);
    return { house: replacement, remark: `This file replaces the whole house.${doubtsAbout(replacement, below)}` };
  }
  const { creatures, ignoredColumns } = creaturesFromCsv(text, book);
  const ignored = ignoredColumns.length > 0 ? ` Columns left out: ${allOf(ignoredColumns.map(quote), 5)}.` : '';
  return { house: withCreatures(house, creatures), remark: `This file adds to the house.${ignored}` };
}
