import { describe, expect, test } from 'vitest';
import { figuresOf } from '../../src/rules/figures.js';
import { planAttempt } from '../../src/rules/planning.js';
import { BUILT_IN_BOOK, underRules } from '../../src/rules/rulebook.js';
import { STANDING } from '../../src/table/pools.js';
import { resolveTarget } from '../../src/table/targets.js';
import { turner } from '../support/attempts.js';
import { PRINTED } from '../support/printed-tables.js';

function cellOf(rules, target, level, symbol = 'plain') {
  const book = underRules(BUILT_IN_BOOK, rules);
  const [{ need, outcome }] = planAttempt(
    book,
    [turner(level, { symbol })],
    resolveTarget(book, [], target, STANDING),
  ).lines;
  return `${need.least ?? need.type} ${outcome ?? ''}`.trim();
}

const meaning = (cell, letters) =>
  cell === 'N' ? 'no effect' : letters[cell] ? `automatic ${letters[cell]}` : `${cell} turned`;

/** Every level from 1 to 40 against each row, where `columns` are the first levels of the columns. */
function everyCell(rules, table, { columns, letters, symbol, targets = (row) => [row] }) {
  test.each(table)('%s', (row, cells) => {
    expect(cells).toHaveLength(columns.length);
    const levels = Array.from({ length: 40 }, (_, place) => place + 1);
    const expected = levels.map((level) => meaning(cells[columns.findLastIndex((first) => first <= level)], letters));
    for (const target of targets(row))
      expect(levels.map((level) => cellOf(rules, target, level, symbol))).toEqual(expected);
  });
}

const upTo = (last) => Array.from({ length: last }, (_, place) => place + 1);

describe.each(['plain', 'silver'])('2d6 with a %s cross', (symbol) => {
  test('has no row but those printed', () =>
    expect(underRules(BUILT_IN_BOOK, '2d6').rules.procedure.rows.all.map(({ name }) => name)).toEqual(
      PRINTED[symbol].map(([row]) => row),
    ));
  everyCell('2d6', PRINTED[symbol], {
    columns: upTo(9),
    letters: { T: 'turned', D: 'dispelled', B: 'banished' },
    symbol,
  });
});

describe('bx', () => {
  const creatures = { 1: 'skeleton', 2: 'zombie', '2*': 'ghoul', 3: 'wight', 4: 'wraith', 5: 'mummy', 6: 'spectre' };
  const targets = (row) => (row === '7-9' ? ['vampire', '7 HD', '8 HD', '9** HD'] : [creatures[row], `${row} HD`]);
  everyCell('bx', PRINTED.bx, { columns: upTo(11), letters: { T: 'turned', D: 'destroyed' }, targets });
  test('above 9 HD has no effect', () => expect(cellOf('bx', '10 HD', 40)).toBe('no effect'));
});

describe('basic-fantasy', () => {
  const targets = (row) => (row === 'Ghoul' ? [row, 'ghast'] : [row]);
  everyCell('basic-fantasy', PRINTED.basicFantasy, {
    columns: upTo(20),
    letters: { T: 'turned', D: 'damaged' },
    targets,
  });
});

describe('osric', () => {
  everyCell('osric', PRINTED.osric, { columns: [...upTo(9), 14, 19], letters: { T: 'turned', D: 'destroyed' } });
});

const { base } = BUILT_IN_BOOK.rules.procedure.tuning.figures;

test('the d20 base is the line through the two printed levels', () => {
  expect(base.slice(0, 10).map(({ value }) => value)).toEqual([14, 11, 7, 4, 1, -3, -6, -9, -13, -16]);
  expect(base.map(({ value }) => value)).toEqual(upTo(40).map((level) => Math.round(14 - (10 * (level - 1)) / 3)));
  expect(upTo(40).filter((level) => base[level - 1].source === 'printed')).toEqual([1, 4]);
});

test('the d20 creatures have their Hit Dice and their will', () => {
  const known = BUILT_IN_BOOK.creatures.all.map((each) => figuresOf(BUILT_IN_BOOK, each)).filter(({ hd }) => hd);
  expect(known.map(({ name, hd, resistance }) => `${name} ${hd.text}+${resistance.value}`).join(', ')).toBe(
    'Skeleton 1+0, Zombie 2+0, Revenant 2+0, Ghoul 2+1, Shadow 3+1, Ghast 4+1, Wight 4+1, Wraith 5+1, Mummy 6+1, ' +
      'Crypt-thing 6+1, Spectre 7+1, Vampire 8+1, Skeleton Warrior 9+1, Death Knight 9+1, Ghost 10+1, Lich 11+1',
  );
});
