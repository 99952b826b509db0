/** What the dice must show against one kind of creature, after all bonuses. */
export type Need =
  { kind: 'roll'; least: number } | { kind: 'automatic' } | { kind: 'out of reach' } | { kind: 'no effect' };

/** Whether a roll for success meets the need. `total` is undefined when no dice were rolled. */
export const meets = (need: Need, total: number | undefined): boolean =>
  need.kind === 'automatic' || (need.kind === 'roll' && total !== undefined && total >= need.least);
