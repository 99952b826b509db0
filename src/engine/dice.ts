/** Dice to roll and add up: `1d6+6` is one die of six sides, plus 6. */
export interface Formula {
  count: number;
  sides: number;
  plus: number;
}

export interface Roll {
  total: number;
  /** Empty when real dice were rolled at the table, and only their total is known. */
  faces: number[];
}

/**
 * What a roll decides: whether the attempt works, how many it affects, one kind's own `limit` or `extra` creatures, or
 * the `damage` and `duration` of the effect.
 */
export type Purpose =
  'success' | 'check' | 'save' | 'number' | 'hit-dice' | 'turning damage' | 'limit' | 'extra' | 'damage' | 'duration';

/** Rolls one die: a whole number from 1 to `sides`. */
export type Die = (sides: number) => number;

export type Roller = (formula: Formula, purpose: Purpose) => Roll;

export const D20: Formula = { count: 1, sides: 20, plus: 0 };

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const lowest = ({ count, plus }: Formula): number => count + plus;

export const highest = ({ count, sides, plus }: Formula): number => count * sides + plus;

export const formulaText = ({ count, sides, plus }: Formula): string =>
  `${count === 1 && sides === 20 ? '' : count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`;

export function rollerOf(die: Die): (formula: Formula) => Roll {
  return ({ count, sides, plus }) => {
    const faces = Array.from({ length: count }, () => die(sides));
    return { total: sum(faces) + plus, faces };
  };
}

/** The chance of every total that the dice can show. */
export function chancesOf({ count, sides, plus }: Formula): Map<number, number> {
  let chances = new Map([[plus, 1]]);
  for (let rolled = 0; rolled < count; rolled++) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (let face = 1; face <= sides; face++) next.set(total + face, (next.get(total + face) ?? 0) + chance / sides);
    }
    chances = next;
  }
  return chances;
}
