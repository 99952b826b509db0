import { sum } from './dice.js';
import { type MatrixCleric, type MatrixFoes, targetOf } from './matrix.js';

export type Position = readonly [x: number, y: number];

export type InitiativeOrder = 'high-first' | 'low-first';

export const FORMATION_FEET = 10;

// Absorbs the rounding of decimal positions, so that 6.1 and 16.1 are 10 feet apart.
const HAIR = 1e-9;

/** The focus adds nothing to their own roll. */
export const bonusFor = (clerics: readonly MatrixCleric[], focus: number): number =>
  sum(clerics.map((cleric, place) => (place === focus ? 0 : cleric.figures.add)));

/** The place of the cleric with the lowest target less bonus against the lowest-HD kind. Ties go to the first. */
export function bestFocus(clerics: readonly MatrixCleric[], foes: readonly MatrixFoes[]): number {
  const weakest = { count: 1, resistance: 0, hitDice: Math.min(...foes.map((kind) => kind.hitDice)) };
  const needs = clerics.map((cleric, place) => targetOf(cleric, weakest) - bonusFor(clerics, place));
  return needs.indexOf(Math.min(...needs));
}

export const slowest = (initiatives: readonly number[], order: InitiativeOrder): number =>
  order === 'high-first' ? Math.min(...initiatives) : Math.max(...initiatives);

/** The places of those who stand more than 10 feet from every other. */
export const strays = (positions: readonly Position[]): number[] =>
  positions.flatMap(([x, y], place) => {
    const hasNeighbour = positions.some(
      ([otherX, otherY], other) => other !== place && Math.hypot(x - otherX, y - otherY) <= FORMATION_FEET + HAIR,
    );
    return hasNeighbour ? [] : [place];
  });
