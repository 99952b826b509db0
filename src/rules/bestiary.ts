import type { ByRules, Creature, Layer, Resistance } from '../model/creature.js';
import type { House } from '../model/house.js';
import { merged, type Named, Names } from '../text/names.js';
import { pluralOf, pluralSpellings } from '../text/plurals.js';
import { BUILT_IN_CREATURES, MATRIX, RULE_SETS } from './built-in.js';
import type { RuleSet } from './rule-set.js';

/** The houses in force, lowest first. */
export type Layers = readonly (readonly [Layer, House])[];

export const NO_RESISTANCE: Resistance = { value: 0, source: 'none' };

/** A house set it for this very creature, rather than for all the free-willed. */
export const isHouseValue = ({ source }: Resistance): boolean => source === 'server' || source === 'table';

const OTHER_NAMES = new Map(BUILT_IN_CREATURES.map(({ name, also }) => [name, also]));

export function creatureSpellings({ name }: Named): string[] {
  const others = OTHER_NAMES.get(name) ?? [];
  const bare = [...others, ...[name, ...others].flatMap(pluralSpellings)];
  return [...bare, ...[name, pluralOf(name)].map((each) => (/^the /i.test(each) ? each.slice(4) : `the ${each}`))];
}

/** Known by its Hit Dice alone, as `8 HD` is. No other name can have those letters in it. */
export const isNameless = ({ name }: Named): boolean => /\bHD\b/.test(name);

function byRules(figure: (rules: RuleSet) => string | undefined): ByRules {
  return Object.fromEntries(RULE_SETS.map((rules) => [rules.id, figure(rules)]).filter(([, value]) => value));
}

export const newCreature = (name: string): Creature => ({
  name,
  plural: pluralOf(name),
  nature: 'undead',
  freeWilled: false,
  resistance: NO_RESISTANCE,
  hd: {},
  row: {},
});

const AS_PRINTED: Creature[] = BUILT_IN_CREATURES.map(({ name, kind: nature, freeWilled }) => ({
  ...newCreature(name),
  nature,
  freeWilled,
  hd: byRules((rules) => rules.hitDice[name]),
  row: byRules((rules) =>
    rules.mechanic === 'table' ? (rules.borrowedRows[name] ?? rules.rows.find((row) => row.name === name)?.name) : '',
  ),
}));

export function defaultResistanceOf(layers: Layers): Resistance {
  const [layer, house] = layers.findLast(([, { defaultResistance }]) => defaultResistance !== undefined) ?? [];
  return layer && house?.defaultResistance !== undefined
    ? { value: house.defaultResistance, source: `${layer} default` }
    : { value: MATRIX.freeWilledResistance, source: 'built-in' };
}

export function bestiaryOf(layers: Layers): Names<Creature> {
  let creatures = AS_PRINTED;
  for (const [layer, house] of layers) {
    creatures = merged(creatures, house.creatures, (found, change) => {
      const below = found ?? newCreature(change.name);
      return {
        ...below,
        nature: change.nature ?? below.nature,
        freeWilled: change.freeWilled ?? below.freeWilled,
        resistance: change.resistance === undefined ? below.resistance : { value: change.resistance, source: layer },
        hd: { ...below.hd, ...change.hd },
        row: { ...below.row, ...change.row },
      };
    });
  }
  const resistance = defaultResistanceOf(layers);
  const resolved = creatures.map((creature) =>
    creature.freeWilled && creature.resistance.source === 'none' ? { ...creature, resistance } : creature,
  );
  return new Names(resolved, creatureSpellings);
}
