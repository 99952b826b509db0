import { groupedBy } from '../basics/grouping.js';
import { D20, type Formula, type Roll, sum } from '../engine/dice.js';
import { inRollingOrder } from '../engine/matrix.js';
import { meets, type Need } from '../engine/need.js';
import type { Plan } from '../engine/odds.js';
import type { Resistance } from '../model/creature.js';
import type { AttemptCleric, AttemptDeed, AttemptGroup, Batch } from '../model/deed.js';
import { ruleSet } from '../rules/built-in.js';
import type { RuleSet } from '../rules/rule-set.js';
import { type Attempt, outcomeOf } from '../table/attempt.js';
import type { Session } from '../table/session.js';
import { type Audience, isKeptFrom } from './audience.js';
import { clericName, memberName } from './names.js';

/** How one kind's need was worked out. */
export type Working = { need: Need; hd: string | undefined } & (
  | { mechanic: 'matrix'; hitDice: number; resistance: Resistance; target: number }
  | { mechanic: 'table'; row: string | undefined; cell: string; printed: number | undefined }
);

export interface LineView extends Batch {
  /** Absent for a hidden group. */
  working?: Working;
}

/** The side of a plan that belongs to the clerics, and so is never secret. */
export type Method = { die: Formula; bonus: number } & (
  | { mechanic: 'matrix'; base: number; btm: number; qty: number; dur: number }
  | { mechanic: 'table'; counts: 'creatures' | 'hit-dice' }
);

export interface StruckView extends LineView {
  affected: number;
  affectedNumbers?: number[];
  /** Absent when none was affected. */
  outcome?: string;
  mindless: boolean;
}

type DiceView =
  | { mechanic: 'matrix'; kinds: { name: string; dice: { face: number; hit: boolean }[] }[] }
  | { mechanic: 'table'; success: Roll | undefined; number: (Roll & { formula: Formula }) | undefined };

export type ClericView = AttemptCleric & { name: string };

type OpenFacts =
  'effect' | 'symbol' | 'level' | 'round' | 'uncounted' | 'secret' | 'realDice' | 'initiative' | 'inFormation';

export interface AttemptView {
  facts: Pick<AttemptDeed, OpenFacts>;
  rules: RuleSet;
  clerics: ClericView[];
  focus: ClericView;
  /** Who rolled, if not the focus's player. */
  proxy: string | undefined;
  method: Method;
  lines: StruckView[];
  /** Absent if any group is hidden: which dice were rolled at all, and in what order, would tell of its figures. */
  dice: DiceView | undefined;
  damage: (Roll & { formula: Formula }) | undefined;
  lasts: Roll | undefined;
}

export function methodOf(plan: Plan): Method {
  if (plan.mechanic === 'table')
    return { mechanic: 'table', die: plan.success, bonus: plan.bonus, counts: plan.counts };
  const { base, btm, bonus, qty, dur } = plan;
  return { mechanic: 'matrix', die: D20, base, btm, bonus, qty, dur };
}

function workingOf(plan: Plan, place: number, { hd, row, cell = '', resistance }: AttemptGroup): Working | undefined {
  if (plan.mechanic === 'table') {
    const line = plan.lines[place];
    return line && { mechanic: 'table', need: line.need, hd, row, cell, printed: line.printed };
  }
  const line = plan.lines[place];
  if (!line) return undefined;
  const { need, hitDice, target } = line;
  return {
    mechanic: 'matrix',
    need,
    hd,
    hitDice,
    target,
    resistance: { value: line.resistance, source: resistance ?? 'none' },
  };
}

export function viewLine(plan: Plan, group: AttemptGroup, place: number, audience: Audience): LineView {
  const { name, plural, count, numbers, hidden } = group;
  const working = isKeptFrom(audience, hidden) ? undefined : workingOf(plan, place, group);
  return { name, plural, count, ...(numbers && { numbers }), ...(working && { working }) };
}

const ascending = (lists: (number[] | undefined)[]): number[] =>
  lists.flatMap((list) => list ?? []).sort((a, b) => a - b);

/** Joins the hidden lines of each kind, whose number would tell that their figures differ. */
export function joinHidden<Line extends LineView>(
  lines: Line[],
  join: (same: Line[]) => Partial<Line> = () => ({}),
): Line[] {
  if (lines.every(({ working }) => working)) return lines;
  return groupedBy(lines, (line) => (line.working ? `open ${lines.indexOf(line)}` : `hidden ${line.name}`)).map(
    (same) => ({
      ...same[0],
      count: sum(same.map(({ count }) => count)),
      ...(same[0].numbers && { numbers: ascending(same.map(({ numbers }) => numbers)) }),
      ...join(same),
    }),
  );
}

function joinStruck(same: StruckView[]): Partial<StruckView> {
  const outcome = same.find((line) => line.outcome)?.outcome;
  return {
    affected: sum(same.map(({ affected }) => affected)),
    ...(same[0]?.affectedNumbers && { affectedNumbers: ascending(same.map((line) => line.affectedNumbers)) }),
    ...(outcome && { outcome }),
  };
}

function viewDice({ plan, result, groups }: AttemptDeed): DiceView | undefined {
  if (result.mechanic === 'table') return { mechanic: 'table', success: result.success, number: result.number };
  if (plan.mechanic === 'table') return undefined;
  const kinds = inRollingOrder(plan.lines).map(([place, { need }]) => ({
    name: groups[place]?.name ?? '',
    dice: (result.dice[place] ?? []).map((face) => ({ face, hit: meets(need, face) })),
  }));
  return { mechanic: 'matrix', kinds: kinds.filter(({ dice }) => dice.length > 0) };
}

export function viewAttempt(session: Session, { deed, memberId }: Attempt, audience: Audience): AttemptView {
  if (isKeptFrom(audience, deed.secret)) throw new Error('A secret attempt has no view for players.');
  const { plan, result, groups, clerics: recorded, focus, rules, byProxy, ...facts } = deed;
  const lines = groups.map((group, place): StruckView => {
    const affected = result.affected[place] ?? 0;
    return {
      ...viewLine(plan, group, place, audience),
      affected,
      mindless: group.mindless === true,
      ...(group.affectedNumbers && { affectedNumbers: group.affectedNumbers }),
      ...(affected > 0 && { outcome: outcomeOf(deed, place) }),
    };
  });
  const clerics = recorded.map((cleric) => ({ ...cleric, name: clericName(session, cleric) }));
  return {
    facts,
    rules: ruleSet(rules),
    clerics,
    focus: clerics[focus] as ClericView,
    proxy: byProxy && memberName(session, memberId),
    method: methodOf(plan),
    lines: joinHidden(lines, joinStruck),
    dice: lines.every(({ working }) => working) ? viewDice(deed) : undefined,
    damage: result.mechanic === 'table' ? result.damage : undefined,
    lasts: result.mechanic === 'table' ? result.lasts : undefined,
  };
}
