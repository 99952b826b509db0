import type { Nature, Resistance } from '../../engine/situation.js';
import type { ByRules, Creature, CreatureName } from '../../model/creature.js';
import { boolean, type Format, listOf, mapOf, number, oneAmong, optional, record, storedAs, text } from './format.js';

export const nature = oneAmong<Nature>(['undead', 'demon']);

export const byRules: Format<ByRules> = storedAs(
  mapOf(text),
  (given) => new Map(Object.entries(given)),
  Object.fromEntries,
);

/** Most plurals are the name and an s, and those are left out. */
export function withPlural<Value extends CreatureName>(
  format: Format<Omit<Value, 'plural'> & { plural?: string | undefined }>,
): Format<Value> {
  return storedAs(
    format,
    (value) => ({ ...value, plural: value.plural === `${value.name}s` ? undefined : value.plural }),
    (value) => Object.assign(value, { plural: value.plural ?? `${value.name}s` }) as Value,
  );
}

export const creatureFormat = withPlural<Creature>(
  record({
    name: text,
    nature,
    freeWilled: boolean,
    resistance: record<Resistance>({
      value: number,
      source: oneAmong(['none', 'built-in', 'printed', 'gm', 'server', 'table', 'server default', 'table default']),
    }),
    hd: byRules,
    row: byRules,
    plural: optional(text),
    also: optional(listOf(text)),
    cr: optional(text),
    save: optional(number),
    advantage: optional(boolean),
    secret: optional(boolean),
    truly: optional(record<CreatureName>({ name: text, plural: text })),
  }),
);
