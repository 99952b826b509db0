// An attempt in plain text, for its card and for the history.

import { totalCount } from '../basics/numbers.js';
import { added, minus } from '../basics/words.js';
import { DESTROYED } from '../engine/damage.js';
import { diceText } from '../engine/dice.js';
import { meets } from '../engine/need.js';
import type { Rolls, Step, Throw, Working } from '../engine/result.js';
import { addedText } from '../engine/sums.js';
import { allOf, clauses, joined, numberList, numeral } from '../messages/compose.js';
import { type Text, t } from '../messages/message.js';
import { outcomeTerm } from '../messages/terms.js';
import { nameOrPlural, pluralText } from '../rules/creature-names.js';
import type { AttemptView, ResultLineView } from '../view/attempt.js';
import { facesPhrase, foesPhrase, KINDS_NAMED, labelled, silverIn, withNote } from './phrases.js';

const CLERICS_NAMED = 4;

export const affectedIn = (lines: readonly ResultLineView[]): number =>
  totalCount(lines.flatMap(({ affected }) => affected));

/** `3 of 6 turned`, or `up to 8 turned`. */
export function resultPhrase({ lines, facts, damage, intended = 'affected' }: AttemptView): Text {
  const [first = intended, ...others] = new Set(
    lines.flatMap(({ affected }) => affected.map(({ outcome }) => outcome.called)),
  );
  const creatures = lines.map((line) => ({ ...line, count: affectedIn([line]) }));
  const values = {
    affected: affectedIn(lines),
    outcome: outcomeTerm(others.length > 0 ? 'affected' : first, creatures),
  };
  if (facts.uncounted) return t('card-attempt.result.upTo', values);
  const total = t('card-attempt.result.some', { count: totalCount(lines), ...values });
  if (damage === undefined || others.length === 0) return total;
  const destroyed = lines.map((line) => ({
    ...line,
    count: totalCount(line.affected.filter(({ outcome }) => outcome.gone)),
  }));
  const count = totalCount(destroyed);
  if (count === 0) return total;
  return t('card-attempt.result.withDestroyed', { total, count, outcome: outcomeTerm(DESTROYED, destroyed) });
}

export const targetPhrase = ({ lines, facts }: AttemptView): Text => foesPhrase(lines, facts.uncounted);

/** `Ada and Bran against 6 Skeletons`. */
export function attemptPhrase(view: AttemptView): Text {
  const { focus, clerics } = view;
  const names = [focus, ...clerics.filter((cleric) => cleric !== focus)].map(({ name }) => name);
  return t('card.against', { clerics: allOf(names, CLERICS_NAMED), foes: targetPhrase(view) });
}

/** A tick or a cross, after a no-break space so that a narrow screen keeps it beside its roll. */
const tick = ({ hit }: Throw): string => (hit === undefined ? '' : hit ? '\u00a0✓' : '\u00a0✗');

const withBonus = (total: number, bonus: number, term: Text = added(bonus)): Text =>
  bonus ? joined([' ', term, ` = ${minus(total + bonus)}`], '') : '';

/** `17`, or `17 (advantage: 4 and 17)`. */
function keptPhrase({ faces: [first = 0, second], total: kept }: Throw, steps: readonly Step[] = []): Text {
  const twice = steps.some(([id]) => id.endsWith('disadvantage')) ? 'disadvantage' : 'advantage';
  return second ? t(`card-attempt.saves.${twice}`, { kept, first, second }) : `${kept}`;
}

/** `failed the save with 4 − 1 = 3; saved with 17 − 1 = 16`. */
export function savesPhrase({ throws, bonus, against }: Rolls, working?: Working): Text {
  const savePhrase = (thrown: Throw): Text =>
    joined([keptPhrase(thrown, working?.steps), withBonus(thrown.total, bonus)], '');
  const each = (['fails', 'saves'] as const).map((result) => {
    const dice = throws.filter(({ hit }) => hit === (result === 'fails')).map(savePhrase);
    return dice.length > 0 && t(`card-attempt.saves.${result}`, { count: dice.length, dice: numberList(dice) });
  });
  return withNote(clauses(each), against !== undefined && t('card-attempt.saves.against', { against }));
}

function rollsPhrase(rolls: Rolls, { lines, steps }: AttemptView): Text {
  const { purpose, formula, throws, bonus } = rolls;
  const line = rolls.line === undefined ? undefined : lines[rolls.line];
  if (line && (purpose === 'success' || purpose === 'save')) {
    const each =
      purpose === 'save'
        ? savesPhrase(rolls, line.working)
        : throws.map((thrown) => `${thrown.total}${tick(thrown)}`).join(', ');
    return lines.length > 1 || purpose === 'save' ? labelled(nameOrPlural(line, throws.length), each) : each;
  }
  const [thrown = { total: 0, faces: [] }] = throws;
  const silver = silverIn(steps);
  const sum = withBonus(thrown.total, bonus, silver && addedText(silver));
  // A check is one die, so two faces are not a sum.
  const total = joined([numeral(thrown.total), purpose !== 'check' && facesPhrase(thrown), sum], '');
  const values = {
    total,
    die: keptPhrase(thrown, steps),
    dice: diceText(formula),
    plural: line ? pluralText(line) : '',
  };
  const phrase = t(`card-attempt.rolls.${purpose}`, values);
  const rolledFor = lines.filter(({ working }) => working?.need.type === 'roll');
  if (thrown.hit === undefined || rolledFor.length === 0) return joined([phrase, tick(thrown)], '');
  // A tick is for the kinds that the roll reached, and a cross for all kinds that needed a roll. The kinds are named
  // unless that is all of them.
  const reached = rolledFor.filter(({ working }) => working && meets(working.need, thrown.total));
  const ticked = joined([phrase, tick({ ...thrown, hit: reached.length > 0 })], '');
  const kinds = (reached.length > 0 ? reached : rolledFor).map((each) => nameOrPlural(each, each.count));
  return kinds.length === lines.length ? ticked : labelled(allOf(kinds, KINDS_NAMED), ticked);
}

/** A line for each roll or kind. Empty when no dice were rolled, or none may be shown. */
export const rollPhrases = (view: AttemptView): Text[] => view.rolls.map((rolls) => rollsPhrase(rolls, view));
