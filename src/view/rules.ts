import { chancesOf, D20, type Formula, sum } from '../engine/dice.js';
import { type ClassFigures, matrixNeed, targetOf } from '../engine/matrix.js';
import { meets, type Need } from '../engine/need.js';
import type { Creature } from '../model/creature.js';
import { isHouseValue } from '../rules/bestiary.js';
import { rowOf } from '../rules/figures.js';
import { playable } from '../rules/planning.js';
import type { RuleSet, TableRules } from '../rules/rule-set.js';
import { columnLabels, NO_EFFECT, usesHitDice } from '../rules/rule-set.js';
import type { ClericClass, Rulebook, Source } from '../rules/rulebook.js';
import { BUILT_IN_BOOK, matrixClasses, matrixCleric } from '../rules/rulebook.js';
import { type Audience, isBestiaryKeptFrom } from './audience.js';

export interface Heading {
  label: string;
  source: Source;
}

export interface Grid {
  title: string;
  columns: Heading[];
  rows: (Heading & { cells: { text: string; chance: number }[] })[];
}

export interface RulesView {
  book: Pick<Rulebook, 'rules' | 'settings'>;
  classes: { name: string; figures: ClassFigures; sources: ClericClass['sources'] }[];
  /** These three are absent where the house hides every creature's numbers, and they would give those away. */
  grid: Grid | undefined;
  hitDice: (Heading & { hd: string })[] | undefined;
  resistances: { label: string; value: number; source: Source }[] | undefined;
}

const GRID_LEVELS = 10;
const GRID_HIT_DICE = 12;

const chanceOf = (die: Formula, need: Need): number =>
  sum([...chancesOf(die)].map(([total, chance]) => (meets(need, total) ? chance : 0)));

/** For one class, over the ten levels around `level`. */
function matrixGrid(book: Rulebook, clericClass: ClericClass, level: number): Grid {
  const first = level - ((level - 1) % GRID_LEVELS);
  const levels = Array.from({ length: GRID_LEVELS }, (_, step) => first + step);
  const cell = (hitDice: number, atLevel: number): { text: string; chance: number } => {
    const need = matrixNeed(
      targetOf(matrixCleric(book, clericClass, atLevel), { count: 1, hitDice, resistance: 0 }),
      0,
    );
    const text = need.type === 'roll' ? `${need.least}` : need.type === 'automatic' ? 'A' : '–';
    return { text, chance: chanceOf(D20, need) };
  };
  return {
    title: `What a ${clericClass.name} needs on a d20, before resistance`,
    columns: levels.map((each) => ({ label: `${each}`, source: book.base[each - 1]?.source ?? 'assumed' })),
    rows: Array.from({ length: GRID_HIT_DICE }, (_, extra) => ({
      label: `${extra + 1} HD`,
      source: extra === 0 ? 'printed' : (clericClass.sources.btm ?? 'assumed'),
      cells: levels.map((each) => cell(extra + 1, each)),
    })),
  };
}

const isAsPrinted = (rules: RuleSet, figure: 'hd' | 'row', creature: Creature): boolean =>
  BUILT_IN_BOOK.creatures.exact(creature.name)?.[figure][rules.id] === creature[figure][rules.id];

function tableGrid(book: Rulebook, rules: TableRules): Grid {
  const chances = new Map<string, number>([
    [NO_EFFECT, 0],
    ...Object.keys(rules.letters).map((letter) => [letter, 1] as const),
  ]);
  const cell = (text: string): { text: string; chance: number } => {
    const chance = chances.get(text) ?? chanceOf(rules.success, { type: 'roll', least: Number(text) });
    chances.set(text, chance);
    return { text, chance };
  };
  const rows = new Map<string, Grid['rows'][number]>();
  for (const { name, cells, hitDice, assumed } of rules.rows) {
    const label = hitDice ? `${name} HD` : name;
    rows.set(label, { label, source: assumed ? 'assumed' : 'printed', cells: cells.map(cell) });
  }
  for (const creature of book.creatures.all) {
    const row = isAsPrinted(rules, 'row', creature) ? undefined : rowOf(rules, creature);
    if (row) rows.set(creature.name, { label: creature.name, source: 'house', cells: row.cells.map(cell) });
  }
  return {
    title: `${rules.title}, by cleric level`,
    columns: columnLabels(rules).map((label) => ({ label, source: 'printed' })),
    rows: [...rows.values()],
  };
}

function resistancesOf({ creatures, defaultResistance }: Rulebook): NonNullable<RulesView['resistances']> {
  const isDefaultOurs = defaultResistance.source === 'built-in';
  return [
    { label: 'The free-willed', value: defaultResistance.value, source: isDefaultOurs ? 'assumed' : 'house' },
    ...creatures.all
      .filter(({ resistance }) => isHouseValue(resistance))
      .map(({ name, resistance }) => ({ label: name, value: resistance.value, source: 'house' as const })),
  ];
}

/** Under the matrix, the grid is for the given class, around the given level. */
export function viewRules(book: Rulebook, clericClass: ClericClass, level: number, audience: Audience): RulesView {
  const { rules, settings } = book;
  const isOpen = !isBestiaryKeptFrom(audience, book);
  const hitDice = playable(book).flatMap((creature) => {
    const source: Source = isAsPrinted(rules, 'hd', creature) ? rules.hitDiceAre : 'house';
    const hd = creature.hd[rules.id];
    return hd === undefined ? [] : [{ label: creature.name, hd, source }];
  });
  const open = { book: { rules, settings }, hitDice: isOpen && usesHitDice(rules) ? hitDice : undefined };
  if (rules.mechanic === 'table') {
    return { ...open, classes: [], grid: isOpen ? tableGrid(book, rules) : undefined, resistances: undefined };
  }
  return {
    ...open,
    classes: matrixClasses(book),
    grid: matrixGrid(book, clericClass, level),
    resistances: isOpen ? resistancesOf(book) : undefined,
  };
}
