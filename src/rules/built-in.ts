import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { PACKAGE_ROOT } from '../basics/package.js';
import { NATURES } from '../model/creature.js';
import { type MatrixRules, type RuleSet, ruleSetSchema, type TableRules } from './rule-set.js';

const DATA = join(PACKAGE_ROOT, 'data');

const creaturesSchema = z.array(
  z.strictObject({
    name: z.string(),
    kind: z.enum(NATURES).default('undead'),
    freeWilled: z.boolean().default(false),
    also: z.array(z.string()).default([]),
  }),
);

/** Data files spell their fields `like-this`. Names of creatures, which are keys too, begin with a capital. */
function withCamelCaseKeys(_key: unknown, value: unknown): unknown {
  if (value?.constructor !== Object) return value;
  const camel = (key: string): string =>
    /^[a-z-]+$/.test(key) ? key.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) : key;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [camel(key), each]));
}

const readData = (file: string): unknown => parse(readFileSync(join(DATA, file), 'utf8'), withCamelCaseKeys);

function checked<Data>(file: string, schema: z.ZodType<Data>, data: unknown): Data {
  const result = schema.safeParse(data);
  if (!result.success) throw new Error(`data/${file} is faulty:\n${z.prettifyError(result.error)}`);
  return result.data;
}

function loadRuleSet(name: string): RuleSet {
  const file = `rules/${name}`;
  return checked(file, ruleSetSchema, Object.assign({ id: basename(name, '.yaml') }, readData(file)));
}

function required<Found>(found: Found | undefined, what: string): Found {
  if (!found) throw new Error(`data/rules has no ${what}.`);
  return found;
}

/** Every file in `data/rules`: the default first, then the other native sets, then the rest by name. */
export const RULE_SETS: readonly RuleSet[] = readdirSync(join(DATA, 'rules'))
  .filter((name) => name.endsWith('.yaml'))
  .sort()
  .map(loadRuleSet)
  .sort((a, b) => Number(b.native) - Number(a.native) || a.mechanic.localeCompare(b.mechanic));

const described = checked('creatures.yaml', creaturesSchema, readData('creatures.yaml'));

const namedByRules = RULE_SETS.flatMap((rules) => [
  ...Object.keys(rules.hitDice),
  ...(rules.mechanic === 'table' ? rules.rows.flatMap(({ name, hitDice }) => (hitDice ? [] : name)) : []),
  ...(rules.mechanic === 'table' ? Object.keys(rules.borrowedRows) : []),
]);

/** A creature that only a rule set names is mindless undead. */
export const BUILT_IN_CREATURES = [
  ...described,
  ...creaturesSchema.parse(
    [...new Set(namedByRules)]
      .filter((name) => !described.some((each) => each.name === name))
      .map((name) => ({ name })),
  ),
];

export const RULE_SET_IDS: readonly string[] = RULE_SETS.map(({ id }) => id);

/** The default rules, which also hold the classes and the base. */
export const MATRIX: MatrixRules = required(
  RULE_SETS.find((rules) => rules.mechanic === 'matrix'),
  'matrix',
);

export const NATIVE_TABLE: TableRules = required(
  RULE_SETS.filter((rules) => rules.mechanic === 'table').find((rules) => rules.native),
  'native table',
);

export const DEFAULT_CLASS: MatrixRules['classes'][number] = required(MATRIX.classes[0], 'class');

export const ruleSet = (id: string | undefined): RuleSet => RULE_SETS.find((rules) => rules.id === id) ?? MATRIX;
