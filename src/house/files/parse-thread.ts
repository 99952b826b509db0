// From bytes to YAML's tree or CSV's cells. A stranger's file can make a parser run away, so this has a thread to itself.
import { parentPort } from 'node:worker_threads';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { ensureString } from 'ensure-string';
import { Refusal, valueOrRefusal } from '../../basics/refusal.js';
import { quote } from '../../basics/words.js';
import { type Line, readCsvLines } from './csv-lines.js';
import { readYamlTree, type Tree } from './yaml-tree.js';

// Node 20's own decoder turns the curly quotes of Windows-1252 into control characters. This one keeps to the standard.
Object.assign(globalThis, { TextDecoder });

// Both parsers make an error for every flaw, and a bad file can have a million. Nobody reads their stacks.
Error.stackTraceLimit = 0;

export interface RawFile {
  name: string;
  bytes: Uint8Array;
}

export type ParsedFile = { type: 'yaml'; tree: Tree } | { type: 'csv'; lines: Line[] };

export type ParseOutcome = ParsedFile | { type: 'refused'; message: string };

function parseFile({ name, bytes }: RawFile): ParsedFile {
  // YAML takes neither a lone CR for a line's end, nor the no-break space of text from a web page for a space.
  const text = ensureString(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (text.trim() === '') throw new Refusal(`${quote(name)} is empty.`);
  if (text.includes('\0'))
    throw new Refusal(`${quote(name)} is not text that I can read. Save it as YAML or CSV, in UTF-8.`);
  const isYaml = /\.(?:ya?ml|json)(?:\.txt)?$/i.test(name) || /^format ?:/m.test(text);
  return isYaml ? { type: 'yaml', tree: readYamlTree(text) } : { type: 'csv', lines: readCsvLines(text) };
}

parentPort?.on('message', (file: RawFile) => {
  const parsed = valueOrRefusal(() => parseFile(file));
  const outcome: ParseOutcome = parsed instanceof Refusal ? { type: 'refused', message: parsed.message } : parsed;
  parentPort?.postMessage(outcome);
});
