// What the log stores, as JSON. Entries hold the ids of characters and never their names, so deleting one is enough.
import type { MatrixResult } from '../engine/matrix.js';
import type { Plan } from '../engine/odds.js';
import type { TableResult } from '../engine/table.js';
import type { Resistance } from '../house/bestiary.js';
import type { HolySymbol } from '../house/planning.js';
import type { Uses } from './characters.js';
import type { ClericRef, Encounter, Try } from './encounters.js';

export interface UsesLeft {
  left: number;
  of: number;
  /** What they are counted by. After `round`, the cleric may try again in the next. */
  per: 'day' | 'encounter' | 'round';
}

/** Something that happened to a cleric since their last card. */
export type News = { kind: 'rest' | 'undo' | 'uses' | 'new' } | { kind: 'level'; from: ClericRef };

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

export interface AttemptEntry {
  kind: 'attempt';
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

export type BoardEntry =
  | { kind: 'start'; name?: string }
  | { kind: 'end' }
  | { kind: 'next'; round: number; batches: Batch[] }
  | { kind: 'add' | 'edit' | 'attack' | 'remove'; batches: Batch[] };

export type Entry =
  | AttemptEntry
  | BoardEntry
  | { kind: 'rest'; characterIds: number[] }
  | { kind: 'level'; from: ClericRef; to: ClericRef }
  | { kind: 'uses'; characterId: number; left: number }
  | { kind: 'undo'; actionId: number };

/** A record as it was before an action wrote it. The record itself then carries the action's interaction id. */
export type Change =
  | { record: 'uses'; characterId: number; before: Uses }
  | { record: 'try'; characterId: number; encounterId: string; before: Try | undefined }
  | { record: 'encounter'; channelId: string; before: Encounter | undefined };
