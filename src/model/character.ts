export const SYMBOLS = ['plain', 'silver', 'none'] as const;

export type HolySymbol = (typeof SYMBOLS)[number];

/** The part of a character that undo restores. */
export interface Uses {
  spent: number;
  spentAt: number;
  /** The id of the interaction that wrote this. */
  version: string;
}

export interface CharacterSheet {
  memberId: number;
  name: string;
  level: number;
  className: string;
  symbol: HolySymbol;
}

export interface Character extends CharacterSheet, Uses {
  id: number;
}
