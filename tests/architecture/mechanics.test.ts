import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { MECHANICS } from '../../src/engine/mechanics/index.js';
import { RULE_SETS } from '../../src/rules/built-in.js';

const HOME = 'src/engine/mechanics/';
const THE_LIST = `${HOME}index.ts`;

const SOURCES = ['src', 'commands']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => file.endsWith('.ts'))
  .map((file) => ({ file, text: readFileSync(file, 'utf8') }));

const folderOf = (path) => (path.startsWith(HOME) ? /^([^/]+)\//.exec(path.slice(HOME.length))?.[1] : undefined);

const IMPORTS = SOURCES.flatMap(({ file, text }) =>
  [...text.matchAll(/(?:from |import\()'(\.[^']*)'/g)].map(([, path]) => [file, join(dirname(file), path)]),
);

test('each mechanic is one folder, which only the list imports', () => {
  const crossing = IMPORTS.filter(([from, to]) => folderOf(to) && folderOf(to) !== folderOf(from));
  const folders = readdirSync(HOME).filter((name) => !name.endsWith('.ts'));
  expect(folders).toHaveLength(MECHANICS.length);
  expect(crossing.sort()).toEqual(folders.map((folder) => [THE_LIST, `${HOME}${folder}/index.js`]));
});

test('the list is read only to load a rule set, and for the words of the working', () => {
  const readers = IMPORTS.filter(([, to]) => to === `${HOME}index.js`).map(([from]) => from);
  expect(readers.sort()).toEqual(['src/engine/explain.ts', 'src/rules/rule-set-file.ts']);
});

test('a rule set has no field that names its mechanic, and nothing else reads that from its file', () => {
  const names = MECHANICS.map(({ name }) => name);
  for (const rules of RULE_SETS) {
    expect([...Object.values(rules), ...Object.values(rules.procedure)].filter((each) => names.includes(each))).toEqual(
      [],
    );
  }
  const asking = SOURCES.filter(({ text }) => /\.mechanic\b|\bmechanic(?: ?[!=]==| \}|:)|'mechanic'/.test(text));
  // The first release stored its mechanic, which the migration must read.
  const current = asking.map(({ file }) => file).filter((file) => !file.startsWith('src/store/migrations/'));
  expect(current).toEqual(['src/rules/rule-set-file.ts']);
});

test('no code asks for a built-in game by its id', () => {
  const ids = RULE_SETS.map(({ id }) => id.replace('.', '\\.')).join('|');
  const asking = SOURCES.filter(({ text }) => new RegExp(`(?:[!=]== |case |includes\\()'(?:${ids})'`).test(text));
  expect(asking.map(({ file }) => file).filter((file) => !file.startsWith('src/store/migrations/'))).toEqual([]);
});

test('no two mechanics give words to the same step', () => {
  const ids = MECHANICS.flatMap(({ words }) => Object.keys(words));
  expect(ids).toEqual([...new Set(ids)]);
});
