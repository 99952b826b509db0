import type { Call } from '../../model/call.js';
import type { Ability, Boons, Turner } from '../../model/character.js';
import type { Gathering, NamedRoll } from '../../model/gathering.js';
import type { Addition } from '../../model/room.js';
import { countRollFormat, effectFormat } from './deeds.js';
import type { Format, Stored } from './format.js';
import { boolean, listOf, mapOf, number, oneAmong, optional, record, storedAs, text } from './format.js';

/** What a character has beyond the columns of their row. */
export type Gifts = Pick<Turner, 'alignment' | 'abilities' | keyof Boons>;

export const giftsFormat = record<Gifts>({
  alignment: oneAmong(['good', 'evil']),
  abilities: mapOf(record<Ability>({ modifier: number, score: optional(number) })),
  bonus: number,
  levelBonus: number,
  extraUses: number,
});

export const gatheringFormat = record<Gathering>({
  id: text,
  encounterId: text,
  callerId: number,
  calledAsGm: boolean,
  target: text,
  effect: effectFormat,
  characterIds: listOf(number),
  status: oneAmong(['open', 'resolved', 'cancelled']),
  modifier: optional(number),
  countRolls: optional(listOf(record<NamedRoll>({ name: text, roll: countRollFormat }))),
});

export const additionsFormat = listOf(
  record<Addition>({
    target: text,
    hidden: optional(boolean),
    lurking: optional(boolean),
    resistance: optional(number),
    disguise: optional(text),
  }),
);

/** Its shape is its reaction's own affair, and is kept between releases as the name is. */
const state: Format<unknown> = { write: (value) => value as Stored, read: (stored) => stored ?? null };

const call = record<Call>({ reaction: text, state, offered: optional(listOf(text)), meanings: optional(listOf(text)) });

export const callsFormat = listOf(
  storedAs(
    optional(call),
    (each: Call | null) => each ?? undefined,
    (each) => each ?? null,
  ),
);
