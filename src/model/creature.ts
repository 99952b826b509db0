export const NATURES = ['undead', 'demon'] as const;

export type Nature = (typeof NATURES)[number];

/** A figure for each rule set that has one, by the rule set's id. */
export type ByRules = Record<string, string>;

export type Layer = 'server' | 'table';

export interface Resistance {
  value: number;
  source: 'none' | 'built-in' | 'gm' | Layer | `${Layer} default`;
}

/** A creature with its figures under every rule set. The board keeps a copy of this as it was when added. */
export interface Creature {
  name: string;
  plural: string;
  nature: Nature;
  freeWilled: boolean;
  resistance: Resistance;
  hd: ByRules;
  row: ByRules;
}
