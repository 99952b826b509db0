import type { InitiativeOrder } from '../engine/combined.js';
import type { ClassFigures } from '../engine/matrix.js';
import type { ByRules, Nature } from './creature.js';

export interface Settings {
  rules: string;
  'self-service': 'on' | 'off';
  'own-dice': 'gm' | 'everyone';
  numbers: 'open' | 'hidden';
  initiative: InitiativeOrder;
  'new-day': string;
}

export interface HouseCreature {
  name: string;
  nature?: Nature;
  freeWilled?: boolean;
  resistance?: number;
  hd?: ByRules;
  /** The name of a printed row, or cells with spaces between them. */
  row?: ByRules;
}

export interface HouseClass extends Partial<ClassFigures> {
  name: string;
}

/** Only what a house changes. Whatever it leaves out comes from the layer below. */
export interface House {
  settings: Partial<Settings>;
  /** For the free-willed. */
  defaultResistance?: number;
  base?: number[];
  classes: HouseClass[];
  creatures: HouseCreature[];
}

export const EMPTY_HOUSE: House = { settings: {}, classes: [], creatures: [] };

export const CLASS_FIGURES = ['btm', 'qty', 'dur', 'uses', 'add'] as const;

export const CREATURE_FIELDS = ['hd', 'kind', 'free-willed', 'resistance', 'row'] as const;

export type CreatureField = (typeof CREATURE_FIELDS)[number];
