import type { Roller } from '../../dice.js';
import { chancesOf, D20, formulaText, sum } from '../../dice.js';
import type { Plan } from '../../mechanic.js';
import type { Need } from '../../need.js';
import { meets, rollOf } from '../../need.js';
import type { Odds } from '../../odds.js';
import { noOdds, tally } from '../../odds.js';
import type { LineResult, Result, Rolls, Step, Struck, Working } from '../../result.js';
import { placesFrom, rollOnce, struckAt, successOf } from '../../result.js';
import type { ClericFigures, Figures, Situation } from '../../situation.js';
import type { CheckRules } from './schema.js';

export const CHECK_OUTCOMES = { good: ['turned', 'destroyed'], evil: ['rebuked', 'commanded'] } as const;

/** Turn resistance counts as Hit Dice in every step. */
const strengthOf = ({ hd, resistance }: Figures): number => (hd?.value ?? 0) + resistance.value;

export function checkNeed({ checks, lowestReach }: CheckRules, cleric: ClericFigures, strength: number): Need {
  const beyondLowest = Math.ceil(strength - cleric.level - lowestReach);
  if (beyondLowest <= 0) return { type: 'automatic' };
  const least = (checks[beyondLowest - 1] ?? Number.POSITIVE_INFINITY) - cleric.ability - cleric.bonus;
  return least <= 1 ? { type: 'automatic' } : rollOf(least, D20);
}

interface Line extends Working {
  count: number;
  cost: number;
  /** Weak enough to be destroyed or commanded. */
  isOvermatched: boolean;
  outcome: string;
}

/** How many of each line the damage affects, nearest first. Any that is too strong, or too big for what is left, is passed over. */
function spend(lines: readonly Line[], check: number, damage: number): number[] {
  let left = damage;
  return lines.map(({ need, count, cost }) => {
    const taken = meets(need, check) && left > 0 ? Math.min(count, Math.floor(left / cost + HAIR)) : 0;
    left -= taken * cost;
    return taken;
  });
}

// Absorbs the rounding of thirds of a Hit Die.
const HAIR = 1e-9;

/** What befalls those affected. An evil cleric commands up to their level in Hit Dice, and rebukes the rest. */
function fatesOf(
  rules: CheckRules,
  situation: Situation,
  lines: readonly Line[],
  affected: readonly number[],
): Struck[][] {
  const { level, isEvil } = situation.clerics[0] as ClericFigures;
  const [lesser, greater] = CHECK_OUTCOMES[isEvil ? 'evil' : 'good'];
  const thralls = isEvil ? situation.board().filter(({ effect }) => effect?.isOwn && effect.outcome === greater) : [];
  let room = isEvil ? level - sum(thralls.map((each) => each.count * strengthOf(each))) : Number.POSITIVE_INFINITY;
  return lines.map(({ cost, isOvermatched }, place) => {
    const taken = affected[place] ?? 0;
    const mastered = isOvermatched ? Math.max(0, Math.min(taken, Math.floor(room / cost + HAIR))) : 0;
    room -= mastered * cost;
    return [
      ...struckAt(placesFrom(0, mastered), greater),
      ...struckAt(placesFrom(mastered, taken - mastered), lesser, rules.rounds),
    ];
  });
}

export function planCheck(rules: CheckRules, situation: Situation): Plan {
  const cleric = situation.clerics[0] as ClericFigures;
  const [checkBonus, damageBonus] = [cleric.ability + cleric.bonus, cleric.ability + cleric.level];
  const lines = situation.foes.map((foes): Line => {
    if (foes.nature !== 'undead')
      return { count: foes.count, cost: 1, isOvermatched: false, outcome: '', steps: [], need: { type: 'no effect' } };
    const cost = strengthOf(foes);
    const steps: Step[] = [['strength', foes.hd?.text ?? '']];
    if (foes.resistance.value) steps.push(['turn resistance', foes.resistance.value, foes.resistance.source]);
    const isOvermatched = cleric.level >= rules.destroysAt * cost;
    const outcome = CHECK_OUTCOMES[cleric.isEvil ? 'evil' : 'good'][isOvermatched ? 1 : 0];
    return { count: foes.count, cost, isOvermatched, outcome, steps, need: checkNeed(rules, cleric, cost) };
  });
  const steps: Step[] = [
    ['check', cleric.level, checkBonus, formulaText(rules.damage), damageBonus, cleric.level / rules.destroysAt],
  ];

  function roll(roller: Roller): Result {
    const rolls: Rolls[] = [];
    const isHopeless = lines.every(({ need }) => need.type !== 'roll' && need.type !== 'automatic');
    const check = isHopeless
      ? undefined
      : rollOnce(rolls, roller, { purpose: 'check', formula: D20, bonus: checkBonus });
    const reached = lines.filter(({ need }) => meets(need, check?.total));
    if (check) check.hit = reached.length > 0;
    const damage =
      reached[0] && rollOnce(rolls, roller, { purpose: 'turning damage', formula: rules.damage, bonus: damageBonus });
    const affected = spend(lines, check?.total ?? 0, damage ? damage.total + damageBonus : 0);
    const fates = fatesOf(rules, situation, lines, affected);
    const results = lines.map((line, place): LineResult => {
      const isShort = reached.includes(line) && (affected[place] ?? 0) < line.count;
      return {
        need: line.need,
        steps: line.steps,
        struck: fates[place] ?? [],
        ...(isShort && { shortfall: 'hit-dice' }),
      };
    });
    return { die: D20, steps, rolls, lines: results, success: successOf(reached.length, lines.length) };
  }

  function odds(): Odds {
    const all = noOdds(lines.length);
    const damages = chancesOf(rules.damage);
    for (const [check, chance] of chancesOf(D20)) {
      for (const [damage, share] of damages) tally(all, chance * share, spend(lines, check, damage + damageBonus));
    }
    return all;
  }

  const asks = {
    slots: [[D20], [rules.damage]],
    advice: `Give the d20, and then the total of the ${formulaText(rules.damage)}.`,
  };
  return { die: D20, steps, lines, focus: 0, adds: [0], asks, roll, odds };
}
