import type { Creature } from './creature.js';

/** A cleric in a stored record: a character by id, or a one-off by class and level. */
export interface ClericRef {
  id?: number;
  className: string;
  level: number;
}

export interface Effect {
  outcome: string;
  by: ClericRef;
  gone?: true;
  /** The round at whose start it wears off. Without one, it lasts the encounter. */
  until?: number;
  breaksOnAttack?: true;
}

export interface Piece {
  number: number;
  effect?: Effect;
}

/** Creatures of one kind with the same figures. */
export interface Group {
  creature: Creature;
  hidden: boolean;
  pieces: Piece[];
}

/** Stored as JSON. */
export interface Encounter {
  id: string;
  /** The id of the interaction that wrote this. */
  version: string;
  name?: string;
  /** From a GM's `start` or `add` until `end`. */
  running: boolean;
  round: number;
  board: Group[];
}

export interface Try {
  round: number;
  /** Well enough, by the rules then in force, to try again in a later round. */
  succeeded: boolean;
  version: string;
}
