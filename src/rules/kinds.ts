import { hash } from 'node:crypto';
import type { Named } from '../text/names.js';
import { nameKey } from '../text/names.js';

/** Known by its figures alone, as `8 HD` is. No other name can have those letters in it. */
export const isNameless = ({ name }: Named): boolean => /\bHD\b|^CR [\d/]+ creature$/.test(name);

/** Punctuation counts among the nameless: `1/2 HD` is not `12 HD`. */
export const kindOf = ({ creature }: { creature: Named }): string =>
  isNameless(creature) ? creature.name : nameKey(creature.name);

/** Short and the same at every redrawing, whatever the name. */
export const kindKey = (named: { creature: Named }): string => hash('sha1', kindOf(named), 'base64url').slice(0, 8);

export const pieceKey = (name: string, number: number): string => `${kindKey({ creature: { name } })} ${number}`;
