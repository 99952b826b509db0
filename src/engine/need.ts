/** What the dice must show against one kind of creature, after all bonuses. */
export type Need =
  { type: 'roll'; least: number } | { type: 'automatic' } | { type: 'out of reach' } | { type: 'no effect' };

/** Whether a roll for success meets the need. `total` is undefined when no dice were rolled. */
export const meets = (need: Need, total: number | undefined): boolean =>
  need.type === 'automatic' || (need.type === 'roll' && total !== undefined && total >= need.least);
