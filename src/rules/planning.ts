import { itemAt } from '../basics/grouping.js';
import { Refusal } from '../basics/refusal.js';
import type { EffectOption } from '../engine/effects.js';
import type { Plan } from '../engine/mechanic.js';
import type { Step } from '../engine/result.js';
import type { ClericStats, FoeState, Situation } from '../engine/situation.js';
import { whyUnaffected, withUnaffected } from '../engine/unaffected.js';
import { t } from '../messages/message.js';
import { gameName, term } from '../messages/terms.js';
import type { ClericSheet } from '../model/character.js';
import type { Creature } from '../model/creature.js';
import type { Wording } from '../model/event.js';
import { clericName, clericStats } from './classes.js';
import { effectFor } from './effects.js';
import { requireCombinedFaith } from './features.js';
import { requirePlayable } from './playable.js';
import type { RuleSet } from './rule-set.js';
import type { Rulebook } from './rulebook.js';
import { statsOf } from './stats.js';

/** Some creatures that a cleric faces. */
export interface Opponents {
  creature: Creature;
  count: number;
  state?: FoeState;
  /**
   * The game needs a stat that these creatures lack, but a refusal would give a secret away. So the attempt goes ahead,
   * and leaves them unaffected.
   */
  isUnplayable?: boolean;
  wounds?: readonly number[] | undefined;
}

export interface CheckAdvantage {
  advantage: boolean;
  disadvantage: boolean;
}

export interface Circumstances {
  /** The index of the cleric who rolls. If absent, the best cleric is picked. */
  focus?: number | undefined;
  /** By default, the first cleric's usual effect. */
  effect?: EffectOption | undefined;
  modifier?: number | undefined;
  /** Advantage or disadvantage on the cleric's own check, for this attempt. */
  check?: CheckAdvantage | undefined;
  board?: Situation['board'];
  commanded?: Situation['commanded'];
}

function requireSymbol(rules: RuleSet, cleric: ClericSheet): void {
  const { symbol } = rules.procedure.has;
  if (cleric.symbol !== 'none' || !symbol) return;
  const name = clericName(rules, cleric);
  throw new Refusal(t('rulebook.noSymbol', { game: gameName(rules), symbol: term('symbols', symbol), name }));
}

function isTimed({ outcomes }: Wording, id: string): boolean {
  const outcome = outcomes.get(id);
  return !outcome?.gone && (outcome?.lasts ?? outcome?.serves) === undefined;
}

/** Adds a step if the focus turns at another level than their own, since a mechanic is told only the turning level. */
function withTurningLevel(plan: Plan, ownLevel: number | undefined, { level, className }: ClericStats): Plan {
  if (ownLevel === undefined || ownLevel === level) return plan;
  const steps: Step[] = [['turns as', ownLevel, className, level], ...plan.steps];
  return { ...plan, steps, roll: (roller) => ({ ...plan.roll(roller), steps }) };
}

/** The one plan that both the dice and the odds come from. Several clerics combine their faith. */
export function planAttempt(
  book: Rulebook,
  sheets: readonly ClericSheet[],
  opponents: readonly Opponents[],
  circumstances: Circumstances = {},
): Plan {
  const { rules } = book;
  const { focus, modifier, check, board = () => [], commanded = () => [] } = circumstances;
  if (sheets.length > 1) requireCombinedFaith(book);
  const foes = opponents.map(({ creature, count, state, wounds, isUnplayable }) => {
    const stats = statsOf(book, creature);
    if (!isUnplayable && rules.procedure.lacks(stats)) requirePlayable(book, creature);
    return { count, state, wounds, ...stats };
  });
  for (const sheet of sheets) requireSymbol(rules, sheet);

  const [first, ...others] = sheets.map((sheet) => {
    const stats = clericStats(book, sheet, modifier);
    return check ? { ...stats, ...check, advantage: sheet.advantage || check.advantage } : stats;
  });
  if (!first) throw new RangeError('An attempt needs a cleric.');
  const clerics = [first, ...others] as const;
  const effect = (circumstances.effect ?? effectFor(book, itemAt(sheets, 0), undefined)).id;
  const reasons = foes.map((each, index): Step | undefined =>
    opponents[index]?.isUnplayable ? ['unplayable'] : whyUnaffected(each),
  );
  const plan = rules.procedure.plan({
    clerics,
    focus,
    foes: foes.filter((_, index) => !reasons[index]),
    effect,
    board,
    commanded,
    isTimed: (id) => isTimed(rules.wording, id),
  });
  return withTurningLevel(withUnaffected(plan, reasons), sheets[plan.focus]?.level, clerics[plan.focus] ?? first);
}
