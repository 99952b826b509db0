// Which creatures on the board a mention picks.

import type { Group, Piece } from '../../model/encounter.js';
import { inOrder } from '../encounters/board.js';

/** Which creatures on the board a command picks among. */
export interface Pool {
  has: (piece: Piece) => boolean;
  /** Completes “2 skeletons are…”. */
  state: string;
  /** For commands that remove or free, a singular never means several: the bot asks which, or takes the first. */
  singular?: 'asks' | 'first';
}

export const STANDING: Pool = { has: ({ effect }) => !effect, state: 'standing' };
export const ON_THE_BOARD: Pool = { has: () => true, state: 'on the board' };
export const REMOVABLE: Pool = { ...ON_THE_BOARD, singular: 'asks' };
export const AFFECTED: Pool = {
  has: ({ effect }) => effect !== undefined && !effect.gone,
  state: 'turned or held',
  singular: 'asks',
};

export const AFFECTED_OR_GONE: Pool = {
  has: ({ effect }) => effect !== undefined,
  state: 'turned, held or gone',
  singular: 'asks',
};
export const NOT_GONE: Pool = { has: ({ effect }) => !effect?.gone, state: 'in the fight', singular: 'asks' };

export const ATTACKABLE: Pool = { ...AFFECTED, singular: 'first' };

export const piecesIn = (groups: readonly Group[], pool: Pool): Piece[] =>
  inOrder(groups.flatMap(({ pieces }) => pieces.filter(pool.has)));
