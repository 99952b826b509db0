// An attempt in plain text, for its card and for the history.

import { allOf, numeral, signed } from '../basics/words.js';
import { formulaText, type Roll, sum } from '../engine/dice.js';
import { meets } from '../engine/need.js';
import type { AttemptView } from '../view/attempt.js';
import { foesPhrase } from './phrases.js';

const CLERICS_NAMED = 4;

export const affectedIn = ({ lines }: AttemptView): number => sum(lines.map(({ affected }) => affected));

export const outcomesIn = ({ lines }: AttemptView): string[] => [
  ...new Set(lines.flatMap(({ outcome }) => outcome ?? [])),
];

/** `3 of 6 turned`, or `up to 8 turned`. */
export function resultPhrase(view: AttemptView): string {
  const { effect, uncounted } = view.facts;
  const [first = effect === 'hold' ? 'held' : 'turned', ...others] = outcomesIn(view);
  const outcome = others.length > 0 ? 'affected' : first;
  const affected = affectedIn(view);
  if (uncounted) return `${affected > 0 ? 'up to ' : ''}${affected} ${outcome}`;
  return `${affected} of ${sum(view.lines.map(({ count }) => count))} ${outcome}`;
}

export function clericsPhrase({ focus, clerics }: AttemptView): string {
  const names = [focus, ...clerics.filter((cleric) => cleric !== focus)].map(({ name }) => name);
  return allOf(names, CLERICS_NAMED);
}

export const targetPhrase = ({ lines, facts }: AttemptView): string => foesPhrase(lines, facts.uncounted);

const facesOf = ({ faces, total }: Roll): string => {
  const plus = total - sum(faces);
  if (faces.length === 0 || (faces.length === 1 && plus === 0)) return '';
  return ` (${[...faces, ...(plus ? [plus] : [])].join(' + ')})`;
};

/** A line for each roll or kind. Empty when no dice were rolled, or none may be shown. */
export function rollPhrases({ dice, method, lines, damage, lasts, rules }: AttemptView): string[] {
  if (!dice) return [];
  if (dice.mechanic === 'matrix') {
    return dice.kinds.map(({ name, dice: rolled }) => {
      const faces = rolled.map(({ face, hit }) => `${face} ${hit ? '✓' : '✗'}`).join(', ');
      return lines.length > 1 ? `${faces} · ${name}` : faces;
    });
  }
  const { success, number } = dice;
  const counts = method.mechanic === 'table' && method.counts === 'hit-dice' ? 'Hit Dice' : 'number';
  const silver =
    method.bonus > 0 && number ? `, ${signed(method.bonus)} for silver = ${number.total + method.bonus}` : '';
  const isHit = lines.some(({ working }) => working?.need.type === 'roll' && meets(working.need, success?.total));
  const lasting = rules.mechanic === 'table' ? rules.lasts : undefined;
  return [
    success && `${success.total}${facesOf(success)} for success ${isHit ? '✓' : '✗'}`,
    number && `${number.total}${facesOf(number)} on ${formulaText(number.formula)} for the ${counts} affected${silver}`,
    damage && `${numeral(damage.total)}${facesOf(damage)} on ${formulaText(damage.formula)} for damage`,
    lasts && lasting && `${lasts.total}${facesOf(lasts)} on ${formulaText(lasting.roll)} for the ${lasting.unit}`,
  ].flatMap((line) => line ?? []);
}
