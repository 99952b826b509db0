// An attempt in plain text, for its card and for the history.

import { allOf, minus, numeral, signed } from '../basics/words.js';
import type { Purpose } from '../engine/dice.js';
import { formulaText, sum } from '../engine/dice.js';
import type { Rolls, Throw } from '../engine/result.js';
import type { AttemptView, LineView, ResultLineView } from '../view/attempt.js';
import { facesPhrase, foesPhrase } from './phrases.js';

const CLERICS_NAMED = 4;

export const affectedIn = (lines: readonly ResultLineView[]): number =>
  sum(lines.flatMap(({ struck }) => struck.map(({ count }) => count)));

/** `3 of 6 turned`, or `up to 8 turned`. */
export function resultPhrase({ lines, facts, wording }: AttemptView): string {
  const usual = facts.effect === 'hold' ? 'held' : ([...wording.outcomes.values()][0]?.called ?? 'affected');
  const [first = usual, ...others] = new Set(
    lines.flatMap(({ struck }) => struck.map(({ outcome }) => outcome.called)),
  );
  const outcome = others.length > 0 ? 'affected' : first;
  const affected = affectedIn(lines);
  if (facts.uncounted) return `${affected > 0 ? 'up to ' : ''}${affected} ${outcome}`;
  return `${affected} of ${sum(lines.map(({ count }) => count))} ${outcome}`;
}

export function clericsPhrase({ focus, clerics }: AttemptView): string {
  const names = [focus, ...clerics.filter((cleric) => cleric !== focus)].map(({ name }) => name);
  return allOf(names, CLERICS_NAMED);
}

export const targetPhrase = ({ lines, facts }: AttemptView): string => foesPhrase(lines, facts.uncounted);

const tick = ({ hit }: Throw): string => (hit === undefined ? '' : hit ? ' ✓' : ' ✗');

/** With advantage, both dice. */
const savePhrase = ({ total, faces, hit }: Throw, bonus: number): string =>
  `${faces.length > 1 ? faces.join('/') : total}${bonus ? `${signed(bonus)} = ${minus(total + bonus)}` : ''} ${hit ? 'fails' : 'saves'}`;

function purposePhrase({ purpose, formula }: Rolls, { wording }: AttemptView, line: LineView | undefined): string {
  const on = `on ${formulaText(formula)}`;
  const phrases: Record<Exclude<Purpose, 'save'>, string> = {
    success: 'for success',
    check: 'for the turning check',
    number: `${on} for the number affected`,
    'hit-dice': `${on} for the Hit Dice affected`,
    'turning damage': 'Hit Dice of turning damage',
    limit: `${on} for the most ${line?.plural}`,
    extra: `${on} for more ${line?.plural}`,
    damage: `${on} for damage`,
    duration: `${on} for the ${wording.lasts?.unit}`,
  };
  return phrases[purpose as keyof typeof phrases];
}

function rollsPhrase(rolls: Rolls, view: AttemptView): string {
  const { purpose, throws, bonus } = rolls;
  const line = rolls.line === undefined ? undefined : view.lines[rolls.line];
  if (line && (purpose === 'success' || purpose === 'save')) {
    const each = throws
      .map((thrown) => (purpose === 'save' ? savePhrase(thrown, bonus) : `${thrown.total}${tick(thrown)}`))
      .join(', ');
    return view.lines.length > 1 ? `${each} · ${line.name}` : each;
  }
  const [thrown = { total: 0, faces: [] }] = throws;
  const withBonus = bonus ? ` ${signed(bonus)} = ${minus(thrown.total + bonus)}` : '';
  return `${numeral(thrown.total)}${facesPhrase(thrown)}${withBonus} ${purposePhrase(rolls, view, line)}${tick(thrown)}`;
}

/** A line for each roll or kind. Empty when no dice were rolled, or none may be shown. */
export const rollPhrases = (view: AttemptView): string[] => view.rolls.map((rolls) => rollsPhrase(rolls, view));
