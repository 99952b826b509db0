import type { AnyNature, Nature, Resistance } from '../../engine/situation.js';
import type { Gender } from '../../messages/word-list.js';
import type { ByRules, Creature, CreatureName, GivenStats, Rating } from '../../model/creature.js';
import { boolean, type Format, listOf, mapOf, number, oneAmong, optional, record, storedAs, text } from './format.js';

export const nature = oneAmong<Nature>(['undead', 'demon']);

const byRules: Format<ByRules> = storedAs(mapOf(text), (given) => new Map(Object.entries(given)), Object.fromEntries);

/**
 * Stats are stored by their ids, so that a new stat needs no migration, and sorted, so that equal stats give equal
 * rows.
 */
export const statsFormat: Format<GivenStats> = storedAs(
  mapOf(byRules),
  (given: GivenStats): ReadonlyMap<string, ByRules> =>
    new Map(Object.entries(given).sort(([a], [b]) => (a < b ? -1 : 1))),
  Object.fromEntries,
);

export const rating = optional(record<Rating>({ stat: oneAmong(['hd', 'cr', 'save', 'lv']), value: text }));

export const gender = optional(oneAmong<Gender>(['m', 'f', 'n']));

/** A plural that is just the name plus “s” is not stored. */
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
    nature: oneAmong<AnyNature>(['undead', 'demon', 'other']),
    freeWilled: boolean,
    stats: statsFormat,
    plural: optional(text),
    also: optional(listOf(text)),
    resistanceFrom: optional(oneAmong(['gm', 'server', 'table'])),
    defaultResistance: optional(
      record<Resistance>({
        value: number,
        source: oneAmong<Resistance['source']>(['built-in', 'server default', 'table default']),
      }),
    ),
    secret: optional(boolean),
    truly: optional(record<CreatureName>({ name: text, plural: text, rating, gender })),
    rating,
    channelFrom: optional(oneAmong(['gm', 'server', 'table'])),
    species: optional(text),
    gender,
    followsHouse: optional(boolean),
  }),
);
