import { allOf } from '../basics/words.js';
import type { ClassFigures, MatrixCleric } from '../engine/matrix.js';
import type { Creature, Resistance } from '../model/creature.js';
import type { Settings } from '../model/house.js';
import { CLASS_FIGURES } from '../model/house.js';
import { findName, merged, Names } from '../text/names.js';
import { pluralSpellings } from '../text/plurals.js';
import type { Layers } from './bestiary.js';
import { bestiaryOf, defaultResistanceOf } from './bestiary.js';
import { DEFAULT_CLASS, MATRIX, RULE_SETS, ruleSet } from './built-in.js';
import type { RuleSet } from './rule-set.js';
import { DEFAULT_SETTINGS } from './settings.js';

export type Source = 'printed' | 'assumed' | 'house';

export interface ClericClass {
  name: string;
  figures: ClassFigures;
  sources: Partial<Record<keyof ClassFigures, Source>>;
  /** The one rule set that has this class. Under the others it plays as the default class. */
  onlyUnder?: string;
}

/** The built-in rules with the houses laid over them. */
export interface Rulebook {
  settings: Settings;
  rules: RuleSet;
  /** From level 1 up. */
  base: { value: number; source: Source }[];
  classes: Names<ClericClass>;
  creatures: Names<Creature>;
  defaultResistance: Resistance;
}

const figuresOf = ({ btm, qty, dur, uses, add }: ClassFigures): ClassFigures => ({ btm, qty, dur, uses, add });

function baseOf(layers: Layers): Rulebook['base'] {
  const given = layers.findLast(([, house]) => house.base)?.[1].base ?? [];
  const { values, printedLevels } = MATRIX.base;
  const shift = (given.at(-1) ?? 0) - (values[given.length - 1] ?? 0);
  return values.map((value, place) => {
    if (given.length > 0) return { value: given[place] ?? value + shift, source: 'house' };
    return { value, source: printedLevels.includes(place + 1) ? 'printed' : 'assumed' };
  });
}

function classesOf(layers: Layers): Names<ClericClass> {
  let classes = MATRIX.classes.map(
    (given): ClericClass => ({
      name: given.name,
      figures: figuresOf(given),
      sources: Object.fromEntries(given.printed.map((figure) => [figure, 'printed'])),
    }),
  );
  for (const [, house] of layers) {
    classes = merged(classes, house.classes, (below, change) => ({
      name: below?.name ?? change.name,
      figures: figuresOf({ ...(below?.figures ?? DEFAULT_CLASS), ...change }),
      sources: {
        ...below?.sources,
        ...Object.fromEntries(CLASS_FIGURES.filter((figure) => !below || figure in change).map((f) => [f, 'house'])),
      },
    }));
  }
  const figures = classes[0]?.figures ?? figuresOf(DEFAULT_CLASS);
  const guests = RULE_SETS.flatMap((rules) =>
    rules.mechanic === 'table' ? rules.classes.map(({ name }) => ({ name, onlyUnder: rules.id })) : [],
  );
  classes = merged(classes, guests, (own, guest) => own ?? { ...guest, figures, sources: {} });
  return new Names(classes, ({ name }) => [
    ...pluralSpellings(name),
    ...(name === DEFAULT_CLASS.name ? ['Cleric'] : []),
  ]);
}

/** The bestiary is the costly part, so it is built when first read. `bestiary` can supply one that is already made. */
export function rulebookOf(layers: Layers, bestiary = (): Names<Creature> => bestiaryOf(layers)): Rulebook {
  let creatures: Names<Creature> | undefined;
  const settings: Settings = Object.assign({}, DEFAULT_SETTINGS, ...layers.map(([, house]) => house.settings));
  return {
    settings,
    rules: ruleSet(settings.rules),
    base: baseOf(layers),
    classes: classesOf(layers),
    get creatures() {
      creatures ??= bestiary();
      return creatures;
    },
    defaultResistance: defaultResistanceOf(layers),
  };
}

export const BUILT_IN_BOOK: Rulebook = rulebookOf([]);

export const underRules = (book: Rulebook, id: string | undefined): Rulebook =>
  id === undefined ? book : { ...book, rules: ruleSet(id) };

/** Without those that belong to another rule set, and only borrow the default class's figures. */
export const matrixClasses = ({ classes }: Rulebook): ClericClass[] =>
  classes.all.filter(({ onlyUnder }) => !onlyUnder);

export const classesOnOffer = ({ classes, rules }: Rulebook): ClericClass[] =>
  classes.all.filter(({ onlyUnder = rules.id }) => onlyUnder === rules.id);

export const findClass = (book: Rulebook, text: string = DEFAULT_CLASS.name): ClericClass =>
  findName([book.classes], text, {
    noun: 'class',
    advice: () => {
      const names = classesOnOffer(book).map(({ name }) => name);
      return `The classes here are ${allOf(names, 12)}.`;
    },
  });

export function matrixCleric(book: Rulebook, clericClass: ClericClass, level: number): MatrixCleric {
  const base = book.base[level - 1];
  if (!base) throw new RangeError(`The base has no level ${level}.`);
  return { level, base: base.value, figures: clericClass.figures };
}
