// What an attempt's result means at the table, and why some were spared.

import { groupedBy } from '../basics/grouping.js';
import { allOf, capitalised, counted } from '../basics/words.js';
import { sum } from '../engine/dice.js';
import { explain } from '../engine/explain.js';
import type { Shortfall } from '../engine/result.js';
import type { AttemptView, ResultLineView, StruckView } from '../view/attempt.js';
import { affectedIn } from './attempt-phrases.js';
import { bold, escaped } from './markdown.js';
import { foesPhrase, inNumber } from './phrases.js';

const ENDINGS = { attack: 'attacked', damage: 'damaged' } as const;

function duration({ wording, facts, duration: rolled }: AttemptView, { outcome, rounds }: StruckView): string {
  const until =
    rounds !== undefined && facts.round !== undefined ? ` (until round ${facts.round + rounds} begins)` : '';
  const inUnits =
    wording.lasts &&
    rolled !== undefined &&
    `${wording.lasts.atLeast ? 'at least ' : ''}${rolled} ${wording.lasts.unit}`;
  const length =
    outcome.lasts ?? (rounds === undefined ? inUnits || 'the encounter' : `${counted(rounds, 'round')}${until}`);
  return ` Lasts ${length}${outcome.ends ? `, or until ${ENDINGS[outcome.ends]}` : ''}.`;
}

function failure({ lines, clerics }: AttemptView): string {
  const count = sum(lines.map((line) => line.count));
  const isHopeless = lines.every(
    ({ working }) => working?.need.type === 'out of reach' || working?.need.type === 'no effect',
  );
  const spent = clerics.some(({ uses }) => uses) ? ' The attempt is still spent.' : '';
  return isHopeless ? `No roll could have succeeded.${spent}` : inNumber('{They are|It is} unmoved.', count);
}

/** A paragraph for each outcome, in Markdown. Its name is given only where the result does not already say it all. */
export function meanings(view: AttemptView): string[] {
  const struck = view.lines.flatMap((line) => line.struck.map((each) => ({ ...each, mindless: line.mindless })));
  if (struck.length === 0) return [failure(view)];
  const outcomes = groupedBy(struck, ({ outcome }) => `${outcome.called} ${outcome.means}`);
  return outcomes.map((same) => {
    const { called, means, meansForMindless = means, gone, marked, hurts } = same[0].outcome;
    const told = groupedBy(same, ({ mindless }) => (mindless ? meansForMindless : means)).map((each, _, all) => {
      const sentence = inNumber(each[0].mindless ? meansForMindless : means, sum(each.map(({ count }) => count)));
      return all.length > 1
        ? `${allOf([...new Set(view.lines.filter((line) => line.struck.length > 0 && line.mindless === each[0].mindless).map(({ name }) => name))], 3)}: ${sentence}`
        : sentence;
    });
    const amount = view.damage !== undefined && marked ? ` (${counted(view.damage, 'point')})` : '';
    const name = outcomes.length > 1 || amount ? `${bold(`${capitalised(called)}${amount}.`)} ` : '';
    const hurt =
      hurts && view.damage !== undefined
        ? ` ${inNumber(hurts, sum(same.map(({ count }) => count))).replace('{damage}', `${view.damage}`)}`
        : '';
    return `${name}${escaped(`${told.join(' ')}${gone ? '' : duration(view, same[0])}${hurt}`)}`;
  });
}

const SHORTFALLS: Record<Shortfall, string> = {
  number: 'The number rolled ran out',
  'hit-dice': 'The Hit Dice rolled ran out',
  limit: 'The most that could be affected was reached',
};

/** Plain text. A line whose own dice are shown, and simply stop, explains itself. */
export function sparings({ lines, rolls, facts }: AttemptView): string[] {
  const isPlain = (line: ResultLineView, place: number): boolean =>
    line.shortfall === 'limit' && rolls.some((each) => each.line === place);
  const spared = facts.uncounted ? [] : lines.filter((line, place) => line.shortfall && !isPlain(line, place));
  return groupedBy(spared, ({ shortfall }) => `${shortfall}`).map((same) => {
    const left = same.map((line) => ({ ...line, count: line.count - affectedIn([line]) }));
    return `${SHORTFALLS[same[0].shortfall as Shortfall]}, which spared ${foesPhrase(left)}.`;
  });
}

/** Plain text. */
export function remarks({ lines }: AttemptView): string[] {
  const legendary = lines.filter(({ resisters }) => resisters.length > 0).map(({ name }) => name);
  return [
    ...new Set(
      lines.flatMap(({ name, remarks }) => (remarks.length > 0 ? `${name}: ${allOf(remarks.map(explain))}.` : [])),
    ),
    ...(legendary.length > 0
      ? [`GM: Legendary Resistance can make a failed save a success for ${allOf([...new Set(legendary)])}.`]
      : []),
  ];
}
