// A stranger's file can make a parser run away, and an honest one can be large, so reading it has a thread to itself.

import { parentPort } from 'node:worker_threads';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { Refusal, valueOrRefusal } from '../../basics/refusal.js';
import type { ParsedFile, RawFile } from './parse-file.js';
import { parseFile } from './parse-file.js';

// Node 20's own decoder turns the curly quotes of Windows-1252 into control characters. This one keeps to the standard.
Object.assign(globalThis, { TextDecoder });

// The parsers make an error for every flaw, and a bad file can have a million. Nobody reads their stacks.
Error.stackTraceLimit = 0;

export type ParseOutcome = ParsedFile | { type: 'refused'; message: string };

parentPort?.on('message', (file: RawFile) => {
  const parsed = valueOrRefusal(() => parseFile(file));
  const outcome: ParseOutcome = parsed instanceof Refusal ? { type: 'refused', message: parsed.message } : parsed;
  parentPort?.postMessage(outcome);
});
