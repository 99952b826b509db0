import { LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { quote } from '../basics/words.js';

export interface HitDice {
  /** In its tidy form, such as `4+1`, `1/2` or `2*`. */
  text: string;
  /** The whole number before any plus or minus, and at least 1. */
  whole: number;
  /** Marked with a star, for a special ability. */
  special: boolean;
}

/** The ways to write Hit Dice, without the letters HD. */
export const HIT_DICE_PATTERN = String.raw`(?:[½¼]|1 ?/ ?[248]|\d*[.,]5|\d+(?: ?[-+−–] ?\d{1,3})?)\*{0,3}`;

const WHOLE_TEXT = new RegExp(`^(${HIT_DICE_PATTERN}) ?(?:hd)?$`, 'i');

export function readHitDice(typed: string): HitDice {
  const written = WHOLE_TEXT.exec(typed.trim().replace(/^(\d+)[.,]0+$/, '$1'))?.[1];
  if (!written) throw new Refusal(`${quote(typed)} is not a number of Hit Dice. Write it as 4, 4+1, 1/2 or 2*.`);
  const text = written
    .replaceAll(' ', '')
    .replace(/[−–]/, '-')
    .replace(',', '.')
    .replace(/^0+(?=\d)/, '');
  const whole = Math.max(1, Number.parseInt(text, 10) || 1);
  if (whole > LIMITS.hitDice) throw new Refusal(`${quote(typed)} is past the limit of ${LIMITS.hitDice} HD.`);
  return { text, whole, special: text.endsWith('*') };
}
