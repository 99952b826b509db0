// What the log stores, as JSON. Entries hold the ids of characters and never their names, so deleting one is enough.
import type { MatrixResult } from '../engine/matrix.js';
import type { Plan } from '../engine/odds.js';
import type { TableResult } from '../engine/table.js';
import type { HolySymbol } from './character.js';
import type { Resistance } from './creature.js';
import type { ClericRef } from './encounter.js';

export interface UsesLeft {
  left: number;
  of: number;
  /** What they are counted by. After `round`, the cleric may try again in the next. */
  per: 'day' | 'encounter' | 'round';
}

/** Something that happened to a cleric since their last card. */
export type News = { type: 'rest' | 'undo' | 'uses' | 'new' } | { type: 'level'; from: ClericRef };

export interface AttemptCleric extends ClericRef {
  /** What they added to the focus's roll. */
  add?: number;
  uses?: UsesLeft;
  news?: News[];
}

/** Some creatures of one kind. */
export interface Batch {
  name: string;
  plural: string;
  count: number;
  /** Their numbers, if they are on the board. */
  numbers?: number[];
}

export interface AttemptGroup extends Batch {
  affectedNumbers?: number[];
  hidden?: true;
  mindless?: true;
  hd?: string;
  resistance?: Resistance['source'];
  row?: string;
  cell?: string;
}

export interface AttemptDeed {
  type: 'attempt';
  rules: string;
  effect: 'turn' | 'hold';
  symbol: HolySymbol;
  clerics: AttemptCleric[];
  focus: number;
  /** The level at which the focus turned. */
  level: number;
  /** One for each line of the plan. */
  groups: AttemptGroup[];
  plan: Plan;
  result: MatrixResult | TableResult;
  /** The round, where there was a board. */
  round?: number;
  /** The target was a plural with no number. */
  uncounted?: true;
  secret?: true;
  realDice?: true;
  /** Somebody other than the focus's player rolled. */
  byProxy?: true;
  initiative?: number;
  inFormation?: true;
  gatheringId?: string;
}

export type BoardDeed =
  | { type: 'start'; name?: string }
  | { type: 'end' }
  | { type: 'next'; round: number; batches: Batch[] }
  | { type: 'add' | 'edit' | 'attack' | 'remove'; batches: Batch[] };

export type Deed =
  | AttemptDeed
  | BoardDeed
  | { type: 'rest'; characterIds: number[] }
  | { type: 'level'; from: ClericRef; to: ClericRef }
  | { type: 'uses'; characterId: number; left: number }
  | { type: 'undo'; actionId: number };
