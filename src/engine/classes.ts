/** `amount` for every `levels` levels. */
export interface Ratio {
  amount: number;
  levels: number;
}

/** A number that holds from a level on, until a later one takes over. */
export type ByLevel = readonly (readonly [level: number, value: number])[];

/** How many uses a cleric has: so many for their levels, a flat number, or a number that rises at given levels. */
export type Allowance = Ratio | number | ByLevel;

/** Never less than 1: every cleric can affect one creature for one round once a day. */
export const atLevel = ({ amount, levels }: Ratio, level: number): number =>
  Math.max(1, Math.floor((amount * level) / levels));

export const valueAt = (values: ByLevel, level: number): number | undefined =>
  values.findLast(([from]) => from <= level)?.[1];

export const allowanceAt = (allowance: Allowance, level: number): number =>
  typeof allowance === 'number'
    ? allowance
    : 'amount' in allowance
      ? atLevel(allowance, level)
      : (valueAt(allowance, level) ?? 0);

/** What holds for a class under one rule set, whatever its mechanic. */
export interface ClassRules {
  name: string;
  /** The first level that turns. */
  fromLevel?: number | undefined;
  levelsLower?: number | undefined;
  /** It turns at one level for this many of its own. */
  levelsPer?: number | undefined;
  cannotTurn?: boolean | undefined;
  evil?: boolean | undefined;
  /** These two replace the rule set's own. */
  ability?: string | undefined;
  uses?: Allowance | undefined;
}

/** The figures of a class that a house can change. */
export interface ClassFigures {
  /** What each Hit Die after the first adds to the target. */
  btm: number;
  qty: Ratio;
  dur: Ratio;
  uses: Ratio | number;
  /** What a cleric of this class adds to another's roll in combined faith. */
  add: number;
}

export const CLASS_FIGURES = ['btm', 'qty', 'dur', 'uses', 'add'] as const;

export type Source = 'printed' | 'assumed' | 'house';

/** What a house changes with `/house base` and `/house class`. */
export interface Tuning {
  base?: readonly number[];
  classes: readonly ({ name: string } & Partial<ClassFigures>)[];
}

/** The same figures as they stand, each with where it comes from. */
export interface Tuned {
  /** From level 1 up. */
  base: { value: number; source: Source }[];
  classes: ({ name: string; sources: Partial<Record<keyof ClassFigures, Source>> } & ClassFigures)[];
}
