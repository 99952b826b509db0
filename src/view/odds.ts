import { sum } from '../engine/dice.js';
import type { Need } from '../engine/need.js';
import { oddsOf } from '../engine/odds.js';
import { planAttempt, playable } from '../rules/planning.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { Aim } from '../table/aim.js';
import type { Cleric } from '../table/clerics.js';
import { joinHidden, type LineView, type Method, methodOf, viewLine } from './attempt.js';
import { type Audience, isBestiaryKeptFrom } from './audience.js';

export interface Chance {
  /** Of affecting any at all. */
  any: number;
  isCertain: boolean;
}

export interface OddsView {
  rules: RuleSet;
  clerics: readonly Cleric[];
  focus: Cleric;
  /** The level at which the focus turns. */
  turnsAs: number;
  method: Method;
  lines: LineView[];
  uncounted: boolean;
  /** Absent if any group is hidden. */
  odds: (Chance & { exactly: number[]; expected: number[] }) | undefined;
}

/** One creature of each kind that the rules can play. */
export interface Prospect extends Chance {
  name: string;
  need: Need;
  outcome: string | undefined;
}

const chanceOf = ([none, ...some]: readonly number[]): Chance => ({ any: sum(some), isCertain: none === 0 });

export function viewOdds(book: Rulebook, clerics: readonly Cleric[], aim: Aim, audience: Audience): OddsView {
  const lines = aim.groups.map((group, place) => viewLine(aim.plan, group, place, audience));
  const odds = lines.every(({ working }) => working) ? oddsOf(aim.plan) : undefined;
  return {
    rules: book.rules,
    clerics,
    focus: clerics[aim.focus] as Cleric,
    turnsAs: aim.level,
    method: methodOf(aim.plan),
    lines: joinHidden(lines),
    uncounted: aim.aimed[0]?.uncounted !== undefined,
    odds: odds && { ...odds, ...chanceOf(odds.exactly) },
  };
}

/** Easiest first. Undefined where the house hides every creature's numbers. */
export function viewProspects(book: Rulebook, clerics: readonly Cleric[], audience: Audience): Prospect[] | undefined {
  if (isBestiaryKeptFrom(audience, book)) return undefined;
  const prospects = playable(book).flatMap((creature) => {
    const { plan } = planAttempt(book, clerics, [{ creature, count: 1 }]);
    const chance = chanceOf(oddsOf(plan).exactly);
    const outcome = plan.mechanic === 'table' ? plan.lines[0]?.outcome : undefined;
    return plan.lines.map(({ need }) => ({ name: creature.name, need, outcome, ...chance }));
  });
  const difficulty = ({ need }: Prospect): number =>
    need.type === 'roll' ? need.least : need.type === 'automatic' ? 0 : 1000;
  return prospects.sort((a, b) => difficulty(a) - difficulty(b));
}
