import { clip, signed } from '../basics/words.js';
import { classFacts } from '../house/differences.js';
import { CLASS_FIGURES } from '../model/house.js';
import type { Source } from '../rules/rulebook.js';
import { DEFAULT_SETTINGS, SETTING_NAMES } from '../rules/settings.js';
import type { Grid, Heading, RulesView } from '../view/rules.js';
import { bold, escaped, monospaced } from './markdown.js';
import type { Picture } from './pictures/picture.js';
import { COLORS, field, type Reply } from './reply.js';

const MARKS: Record<Source, string> = { printed: '', assumed: '†', house: '‡' };
const MARKS_KEY = '† assumed   ‡ changed by the house   The rest is printed.';
const FIGURE_NAMES = { btm: 'BTM', qty: 'QTY', dur: 'DUR', uses: 'uses', add: 'C/Add' } as const;
const GLOSSARY =
  'BTM: added to the target for each Hit Die after the first. QTY: creatures affected. DUR: rounds. C/Add: added in combined faith.';
const LONGEST_LABEL = 17;
const MOST_ROWS_DRAWN = 30;

const marked = ({ label, source }: Heading): string => `${label}${MARKS[source]}`;

function gridLines({ columns, rows }: Grid): string[] {
  const labels = rows.map((row) => marked({ ...row, label: clip(row.label, LONGEST_LABEL) }));
  const labelWidth = Math.max(...labels.map(({ length }) => length));
  const heads = columns.map(marked);
  const line = (label: string, cells: string[]): string =>
    monospaced(
      [
        label.padEnd(labelWidth),
        ...cells.map((cell, place) => cell.padStart(Math.max(2, heads[place]?.length ?? 0))),
      ].join(' '),
    );
  const texts = (row: Grid['rows'][number]): string[] => row.cells.map(({ text }) => text);
  return [line('Level', heads), ...rows.map((row, place) => line(labels[place] ?? '', texts(row)))];
}

function cellsKey({ book: { rules } }: RulesView): string {
  if (rules.mechanic === 'matrix') return 'A automatic   – out of reach';
  return [...Object.entries(rules.letters).map(([letter, { outcome }]) => `${letter} ${outcome}`), 'N no effect'].join(
    '   ',
  );
}

function heatMap(view: RulesView, { title, columns, rows }: Grid): Picture {
  const cut =
    rows.length > MOST_ROWS_DRAWN ? [`The first ${MOST_ROWS_DRAWN} of ${rows.length} rows. All are in the text.`] : [];
  return {
    type: 'heat map',
    title,
    columns: columns.map(marked),
    rows: rows
      .slice(0, MOST_ROWS_DRAWN)
      .map((row) => ({ label: row.label, mark: MARKS[row.source], cells: row.cells })),
    key: [`Brighter is easier.   ${cellsKey(view)}`, MARKS_KEY, ...cut],
    alt: `Heat map. ${title}. A column for each level and a row for each foe; brighter is easier. The message has the same table as text.`,
  };
}

function classLine(clericClass: RulesView['classes'][number]): string {
  const facts = classFacts(clericClass);
  const figures = CLASS_FIGURES.map(
    (name) => `${FIGURE_NAMES[name]} ${facts[name]}${MARKS[clericClass.sources[name] ?? 'assumed']}`,
  );
  return `${bold(clericClass.name)}: ${figures.join(', ')}`;
}

const bullets = (lines: readonly string[]): string[] => lines.map((line) => `• ${escaped(line)}`);

export function rulesReply(view: RulesView): Reply {
  const { book, classes, grid, hitDice, resistances } = view;
  const { rules, settings } = book;
  const changed = SETTING_NAMES.filter((name) => name !== 'rules' && settings[name] !== DEFAULT_SETTINGS[name]);
  const table = grid
    ? [bold(grid.title), ...gridLines(grid), cellsKey(view)]
    : ["The house keeps the creatures' numbers hidden."];
  return {
    content: `The **${rules.id}** rules: ${escaped(rules.title)}.`,
    isPrivate: true,
    card: {
      title: escaped(rules.title),
      description: table.join('\n'),
      color: COLORS.information,
      fields: [
        ...field('Printed rules', bullets(rules.printed)),
        ...field('Rulings, where the source is silent †', bullets(rules.rulings)),
        ...field('Classes', classes.length > 0 ? [...classes.map(classLine), GLOSSARY] : []),
        ...field('Hit Dice', [
          hitDice && escaped(hitDice.map((each) => marked({ ...each, label: `${each.label} ${each.hd}` })).join(', ')),
        ]),
        ...field(
          'Resistance',
          resistances?.map((each) => escaped(marked({ ...each, label: `${each.label} ${signed(each.value)}` }))) ?? [],
        ),
        ...field(
          'House settings ‡',
          changed.map((name) => escaped(`${name}: ${settings[name]}`)),
        ),
      ],
      footer: { text: [MARKS_KEY, rules.credit].filter(Boolean).join('\n') },
    },
    ...(grid && { picture: heatMap(view, grid) }),
  };
}
