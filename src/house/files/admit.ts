import { LIMITS, MEGABYTE } from '../../basics/limits.js';
import { Refusal } from '../../basics/refusal.js';
import { quote } from '../../basics/words.js';

const WORKBOOK_NAME = /\.(?:xls[xmb]?|f?ods|numbers)$/i;

export const hasYamlName = (name: string): boolean => /\.ya?ml(?:\.txt)?$/i.test(name);

export const workbookRefusal = (name: string): Refusal =>
  new Refusal(`${quote(name)} is a workbook or an archive, not text. Open it, save it as CSV, and import that.`);

export function checkFileSize(name: string, size: number, what: string, megabytes: number): void {
  if (size > megabytes * MEGABYTE)
    throw new Refusal(`${quote(name)} is too large: ${what} can be at most ${megabytes} MB.`);
}

/** Refuses what a file's name and size already rule out. */
export function admitFile(name: string, size: number): void {
  if (WORKBOOK_NAME.test(name)) throw workbookRefusal(name);
  if (hasYamlName(name)) checkFileSize(name, size, 'a YAML file', LIMITS.yamlMegabytes);
  checkFileSize(name, size, 'a file', LIMITS.fileMegabytes);
}
