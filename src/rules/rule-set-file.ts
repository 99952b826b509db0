// From a rule set's file to the rule set. The fields here are every game's; the rest are its mechanic's.

import { z } from 'zod';
import { LIMITS } from '../basics/limits.js';
import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import { oneOf } from '../basics/words.js';
import { allowance, byName, choice, fields, list, name, text, whole, withCamelKeys, yesNo } from '../engine/fields.js';
import type { Procedure } from '../engine/mechanic.js';
import { MECHANICS } from '../engine/mechanics/index.js';
import { NATURES } from '../engine/situation.js';
import type { HouseRuleSet } from '../model/house.js';
import { readHitDice } from '../text/hit-dice.js';
import { readChallenge, readSave } from '../text/modern-figures.js';
import { nameKey } from '../text/names.js';
import type { PrintedCreature, RuleSet } from './rule-set.js';

/** A value, read by the same function that reads it from a user. */
const typedAs = <Value>(read: (text: string) => Value) =>
  text(LIMITS.nameLength).transform((given, context) => {
    const value = valueOrRefusal(() => read(given));
    if (!(value instanceof Refusal)) return value;
    context.addIssue(value.message);
    return z.NEVER;
  });

const hitDice = typedAs((given) => readHitDice(given).text);
const resistance = whole(0, LIMITS.resistance);
const sentences = list(text(300), 12);

export const printedCreature = fields({
  kind: choice(NATURES).optional(),
  freeWilled: yesNo.optional(),
  also: list(name, LIMITS.otherNames).optional(),
  hd: hitDice.optional(),
  resistance: resistance.optional(),
  cr: typedAs(readChallenge).optional(),
  save: typedAs(readSave).optional(),
  advantage: yesNo.optional(),
}).transform(({ kind, ...figures }): Omit<PrintedCreature, 'name'> => ({ nature: kind, ...figures }));

const outcome = fields({
  means: text(200),
  meansForMindless: text(200).exactOptional(),
  hurts: text(200).exactOptional(),
  called: name.exactOptional(),
  gone: yesNo.default(false),
  marked: name.exactOptional(),
  ends: choice(['attack', 'damage']).exactOptional(),
  lasts: name.exactOptional(),
});

const SHARED = {
  title: text(100),
  mechanic: choice(MECHANICS.map((each) => each.name) as [string, ...string[]]),
  credit: text(400).optional(),
  native: yesNo.default(false),
  ability: name.optional(),
  uses: fields({
    per: choice(['day', 'rest', 'encounter']),
    count: allowance.default(1),
    plusAbility: yesNo.default(false),
    shortRest: choice(['all', 'one']).default('all'),
  }).default({ per: 'encounter', count: 1, plusAbility: false, shortRest: 'all' }),
  again: choice(['never', 'after-success', 'after-full-success', 'always']).default('never'),
  outcomes: byName(outcome, 20),
  creatures: byName(printedCreature, LIMITS.ruleSetCreatures).default(new Map()),
  hitDice: byName(hitDice, LIMITS.ruleSetCreatures).default(new Map()),
  hitDiceAre: choice(['printed', 'assumed']).default('assumed'),
  freeWilledResistance: resistance.optional(),
  printed: sentences.default([]),
  rulings: sentences.default([]),
};

const sharedSchema = z.object(SHARED);
type Shared = z.output<typeof sharedSchema>;

export interface RuleSetFault {
  /** Keys and places, from the top of the rule set down to the faulty value. */
  path: PropertyKey[];
  message: string;
}

const faultsOf = (error: z.ZodError | undefined): RuleSetFault[] =>
  (error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...issue.path, key], message: 'I know no such field here.' }))
      : [{ path: issue.path, message: issue.message }],
  );

function printedCreatures({ creatures, hitDice }: Shared, { creatures: named }: Procedure): RuleSet['creatures'] {
  const names = new Set([...hitDice.keys(), ...creatures.keys(), ...named]);
  return new Map(
    [...names].map((each) => [each.toLowerCase(), { hd: hitDice.get(each), ...creatures.get(each), name: each }]),
  );
}

function ruleSetOf(
  lineage: [string, ...string[]],
  shared: Shared,
  procedure: Procedure,
  written: RuleSet['written'],
): RuleSet {
  const [id] = lineage;
  const { title, credit, native, ability, hitDiceAre, freeWilledResistance, printed, rulings } = shared;
  const outcomes = new Map([...shared.outcomes].map(([key, each]) => [key, { called: key, ...each }]));
  return {
    id,
    lineage,
    title,
    credit,
    native,
    procedure,
    ability,
    hitDiceAre,
    freeWilledResistance,
    printed,
    rulings,
    written,
    uses: { ...shared.uses, again: shared.again },
    creatures: printedCreatures(shared, procedure),
    wording: { id, title, outcomes, ...(procedure.lasts && { lasts: procedure.lasts }) },
  };
}

/** The fields of `base` that `written` does not replace, and then its own. */
function extended(base: RuleSet | undefined, written: RuleSet['written']): RuleSet['written'] {
  const replaced = new Set([...Object.keys(written), 'native'].map(nameKey));
  const kept = Object.entries(base?.written ?? {}).filter(([key]) => !replaced.has(nameKey(key)));
  return Object.fromEntries([...kept, ...Object.entries(written).filter(([key]) => nameKey(key) !== 'extends')]);
}

/** The rule set, or everything that is wrong with it. `others` are those that it may extend. */
export function readRuleSet({ id, written: own }: HouseRuleSet, others: readonly RuleSet[]): RuleSet | RuleSetFault[] {
  const baseId = withCamelKeys(own).extends;
  const base = others.find((each) => each.id === String(baseId).toLowerCase());
  if (baseId !== undefined && !base)
    return [{ path: ['extends'], message: `This must be ${oneOf(others.map((each) => each.id))}.` }];

  const written = extended(base, own);
  const given = withCamelKeys(written);
  const shared = sharedSchema.safeParse(given);
  const procedure = MECHANICS.find((each) => each.name === given.mechanic)?.schema.safeParse(
    Object.fromEntries(Object.entries(given).filter(([key]) => !Object.hasOwn(SHARED, key))),
  );
  if (!shared.data || !procedure?.data) return [...faultsOf(shared.error), ...faultsOf(procedure?.error)];

  const undescribed = [...new Set(procedure.data.outcomes)].filter((each) => !shared.data.outcomes.has(each));
  if (undescribed.length > 0)
    return undescribed.map((each) => ({ path: ['outcomes'], message: `The outcome ${each} is not described.` }));
  return ruleSetOf([id, ...(base?.lineage ?? [])], shared.data, procedure.data, written);
}
