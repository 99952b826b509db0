import { Refusal } from '../basics/refusal.js';
import { counted, quote } from '../basics/words.js';
import type { Formula, Purpose, Roll, Roller } from '../engine/dice.js';
import { formulaText, highest, lowest, sum } from '../engine/dice.js';
import type { DiceAsked } from '../engine/mechanic.js';
import { readWhole } from './values.js';

/** One roll as it was typed: its total alone, or the dice that add up to it. */
type Typed = number[];

const PIECE = /[^\s,;]+/g;

function fits(parts: Typed, formula: Formula): boolean {
  const [total = 0] = parts;
  if (parts.length === 1) return total >= lowest(formula) && total <= highest(formula);
  const dice = parts.length === formula.count + 1 && parts.at(-1) === formula.plus ? parts.slice(0, -1) : parts;
  return dice.length === formula.count && dice.every((face) => face <= formula.sides);
}

/** Every way that these numbers make the rolls asked for, in order and with none left over. */
function readingsOf(typed: readonly Typed[], [slot = [], ...later]: readonly Formula[][]): Typed[][] {
  if (typed.length === 0) return [[]];
  const lengths = new Set(slot.flatMap(({ count }) => [1, count]).filter((length) => length <= typed.length));
  return [...lengths].flatMap((length) => {
    const parts = typed.slice(0, length).flat();
    const isOneRoll = (length === 1 || parts.length === length) && slot.some((formula) => fits(parts, formula));
    return isOneRoll ? readingsOf(typed.slice(length), later).map((rest) => [parts, ...rest]) : [];
  });
}

const written = (rolls: readonly Typed[]): string => quote(rolls.map((parts) => parts.join('+')).join(' '));

/** Totals where there are no more than the rolls asked for, else single dice where they make exactly those rolls. */
function intoRolls(typed: Typed[], { slots, skipsFirst }: DiceAsked): Typed[] {
  const all = readingsOf(typed, slots);
  if (all.some(({ length }) => length === typed.length)) return typed;
  const lone = skipsFirst ? readingsOf(typed, slots.slice(1, 2)) : [];
  const [reading = typed, other] = lone.length > 0 ? lone : all;
  if (!other) return reading;
  throw new Refusal(
    `Those dice could be ${written(reading)} or ${written(other)}. Give whichever you mean, with its plus signs.`,
  );
}

function readRolls(text: string, asks: DiceAsked): Typed[] {
  const formulas = asks.slots.flat();
  const range = { min: Math.min(...formulas.map(lowest)), max: Math.max(...formulas.map(highest)) };
  const pieces = text.replace(/(?<=\d) ?\+ ?(?=\d)/g, '+').match(PIECE) ?? [text];
  // A 1 can be one die of several, though no total can.
  const read = (part: string): number => (part === '1' ? 1 : readWhole(part, 'Each roll', range));
  return intoRolls(
    pieces.map((piece) => piece.split(/(?<=\d)\+/).map(read)),
    asks,
  );
}

function rollOfParts(parts: Typed, formula: Formula, purpose: Purpose): Roll {
  if (!fits(parts, formula)) {
    const what = purpose === 'success' || purpose === 'check' || purpose === 'save' ? purpose : 'the number affected';
    const range = `${lowest(formula)} to ${highest(formula)}`;
    const advice = parts.length > 1 ? ' Give only the dice: I add any bonus.' : '';
    throw new Refusal(
      `The roll for ${what} is ${formulaText(formula)}, which gives ${range}, not ${parts.join('+')}.${advice}`,
    );
  }
  if (parts.length === 1) return { total: sum(parts), faces: [] };
  const faces = parts.slice(0, formula.count);
  return { total: sum(faces) + formula.plus, faces };
}

/**
 * Plays the dice that were rolled at the table. `bot` rolls damage, durations, and any further dice of one kind that
 * were not given. Afterwards, `spare` gives the numbers that were not needed.
 */
export function realDice(text: string, asks: DiceAsked, bot: Roller): { roller: Roller; spare: () => number[] } {
  const rolls = readRolls(text, asks);
  const first = asks.skipsFirst ? (asks.slots.length > 2 ? Math.min(1, rolls.length - 1) : rolls.length - 1) : 0;
  let next = first;
  const roller: Roller = (formula, purpose) => {
    const parts = rolls[next];
    const isFurther = purpose === 'limit' || purpose === 'extra';
    if (purpose === 'damage' || purpose === 'duration' || (isFurther && !parts)) return bot(formula, purpose);
    if (!parts)
      throw new Refusal(
        `Too few rolls: you gave ${counted(rolls.length, 'roll')}, and this attempt needs more. ${asks.advice}`,
      );
    next++;
    return rollOfParts(parts, formula, purpose);
  };
  return { roller, spare: () => [...rolls.slice(0, first), ...rolls.slice(next)].flat() };
}
