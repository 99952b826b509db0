import { LRUCache } from 'lru-cache';
import { Refusal } from '../basics/refusal.js';
import { quote } from '../basics/words.js';
import { USUAL_CLASS } from '../engine/fields.js';
import type { Resistance } from '../engine/situation.js';
import type { Creature } from '../model/creature.js';
import type { HouseClass, Settings } from '../model/house.js';
import type { Lookup, Named } from '../text/names.js';
import { merged, Names } from '../text/names.js';
import { pluralSpellings } from '../text/plurals.js';
import type { Layers } from './bestiary.js';
import { additionsOf, creatureSpellings, creaturesOf, defaultResistanceOf } from './bestiary.js';
import { DEFAULT_CLASS, RULE_SETS } from './built-in.js';
import type { RuleSet } from './rule-set.js';
import { readRuleSet } from './rule-set-file.js';
import { DEFAULT_SETTINGS, readRuleSetId } from './settings.js';

/** What a reader at one table may not be told. */
interface Veil {
  /** The creatures that they may name. */
  creaturesOf: (book: Rulebook) => Lookup<Creature>;
  /** The kinds that are hidden on some board at the table. */
  hiddenKinds: () => ReadonlySet<string>;
}

/** The built-in rules with the houses laid over them. */
export interface Rulebook {
  settings: Settings;
  ruleSets: readonly RuleSet[];
  /** The game being played. Reading it refuses if the house names one that no longer exists. */
  readonly rules: RuleSet;
  /** Every class of every game here. */
  classes: Names<Named>;
  /** The house's, for the free-willed. */
  defaultResistance: Resistance | undefined;
  /** Every creature of the game being played. */
  readonly bestiary: Names<Creature>;
  /** Those that may be named or listed: all of them, unless this is a player's book. */
  readonly creatures: Lookup<Creature>;
  /** Whether a house names the game, rather than leaving it to the default. */
  isGameChosen: boolean;
  veil: Veil | undefined;
  /** The creatures of a game, or with none the common ones and the house's. */
  bestiaryUnder: (rules: RuleSet | undefined, which: 'all' | 'not secret') => Names<Creature>;
}

/** A bestiary can be large, and a table rarely asks about more than its own game, for players and for GMs. */
const BESTIARIES_KEPT = 3;

export const ruleSetIn = ({ ruleSets }: Pick<Rulebook, 'ruleSets'>, id: string): RuleSet | undefined =>
  ruleSets.find((rules) => rules.id === id);

/** The built-in games and the houses' own, untuned, and the ids of any that can no longer be read. */
export function readRuleSets(layers: Layers): { ruleSets: readonly RuleSet[]; unreadable: string[] } {
  let ruleSets = RULE_SETS;
  const unreadable: string[] = [];
  for (const own of layers.flatMap(([, house]) => house.ruleSets ?? [])) {
    const rules = readRuleSet(own, ruleSets);
    ruleSets = ruleSets.filter(({ id }) => id !== own.id);
    if (Array.isArray(rules)) unreadable.push(own.id);
    else ruleSets = [...ruleSets, rules];
  }
  return { ruleSets, unreadable };
}

function ruleSetsOf(layers: Layers): readonly RuleSet[] {
  const { ruleSets } = readRuleSets(layers);
  const base = layers.findLast(([, house]) => house.base)?.[1].base;
  const classes = merged<HouseClass, HouseClass>(
    [],
    layers.flatMap(([, house]) => house.classes),
    (below, change) => ({ ...below, ...change, name: below?.name ?? change.name }),
  );
  if (!base && classes.length === 0) return ruleSets;
  return ruleSets.map((rules) => {
    const procedure = rules.procedure.tuning?.apply({ classes, ...(base && { base }) });
    return procedure ? { ...rules, procedure } : rules;
  });
}

function classesOf(ruleSets: readonly RuleSet[]): Names<Named> {
  // Only a game that a house can tune has a usual class of its own: elsewhere it is the default class by another name.
  const names = ruleSets.flatMap(({ procedure: { classes, tuning } }) =>
    classes.slice(tuning ? 0 : 1).map(({ name }) => ({ name })),
  );
  return new Names(
    merged<Named, Named>([], names, (first, each) => first ?? each),
    ({ name }) =>
      name === DEFAULT_CLASS
        ? [name, USUAL_CLASS].flatMap((each) => [each, ...pluralSpellings(each)])
        : pluralSpellings(name),
  );
}

const BUILT_IN_CLASSES = classesOf(RULE_SETS);

function bestiariesOf(layers: Layers): Rulebook['bestiaryUnder'] {
  const made = new LRUCache<string, Names<Creature>>({ max: layers.length === 0 ? RULE_SETS.length : BESTIARIES_KEPT });
  const hasSecrets = layers.some(([, house]) => house.creatures.some(({ secret }) => secret));
  return (rules, which) => {
    const own = rules ? additionsOf(rules) : [];
    const leavesOut = hasSecrets && which === 'not secret';
    const key = `${leavesOut} ${JSON.stringify(own)}`;
    const bestiary =
      made.get(key) ??
      new Names(
        creaturesOf(layers, own).filter(({ secret }) => !(leavesOut && secret)),
        creatureSpellings,
      );
    made.set(key, bestiary);
    return bestiary;
  };
}

/** The same book, playing the game `id`. */
export function bookPlaying(
  book: Omit<Rulebook, 'rules' | 'bestiary' | 'creatures'>,
  id: string,
  veil = book.veil,
): Rulebook {
  const { settings, ruleSets, classes, defaultResistance, bestiaryUnder, isGameChosen } = book;
  const rules = ruleSetIn(book, id);
  let bestiary: Names<Creature> | undefined;
  let creatures: Lookup<Creature> | undefined;
  return {
    settings,
    ruleSets,
    classes,
    defaultResistance,
    bestiaryUnder,
    isGameChosen,
    veil,
    get rules() {
      if (rules) return rules;
      throw new Refusal(
        `This table plays the rule set ${quote(id)}, which I no longer have. ` +
          'An admin, or a GM of an opened table, can choose another with the rules option of /house settings.',
      );
    },
    get bestiary() {
      bestiary ??= bestiaryUnder(rules, 'all');
      return bestiary;
    },
    get creatures() {
      creatures ??= veil?.creaturesOf(this) ?? this.bestiary;
      return creatures;
    },
  };
}

export const settingsOf = (layers: Layers): Settings =>
  Object.assign({}, DEFAULT_SETTINGS, ...layers.map(([, house]) => house.settings));

/** `below` lends its bestiaries, which are the costly part, where the top house adds nothing to them. */
export function rulebookOf(layers: Layers, below?: Rulebook): Rulebook {
  const settings = settingsOf(layers);
  const ruleSets = ruleSetsOf(layers);
  const classes = ruleSets === RULE_SETS ? BUILT_IN_CLASSES : classesOf(ruleSets);
  const bestiaryUnder = below?.bestiaryUnder ?? bestiariesOf(layers);
  const isGameChosen = layers.some(([, house]) => house.settings.rules);
  const defaultResistance = defaultResistanceOf(layers);
  return bookPlaying(
    { settings, ruleSets, classes, defaultResistance, bestiaryUnder, isGameChosen, veil: undefined },
    settings.rules,
  );
}

export const BUILT_IN_BOOK: Rulebook = rulebookOf([]);

/** The book under the game that somebody named, if they named one. */
export const underRules = (book: Rulebook, typed: string | undefined): Rulebook =>
  typed === undefined ? book : bookPlaying(book, readRuleSetId(book.ruleSets, typed));
