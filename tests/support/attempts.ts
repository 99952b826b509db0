import fc from 'fast-check';
import { rollMatrix } from '../../src/engine/matrix.js';
import { rollTable } from '../../src/engine/table.js';
import { planAttempt, playable } from '../../src/rules/planning.js';
import { BUILT_IN_BOOK, classesOnOffer, underRules } from '../../src/rules/rulebook.js';

export const ALL_RULES = ['d20', '2d6', 'bx', 'basic-fantasy', 'osric'];

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

export const rolled = (plan, roller) =>
  plan.mechanic === 'matrix' ? rollMatrix(plan, roller) : rollTable(plan, roller, () => true);

/** Any clerics against any mixed group. `planAt(0)` is the plan, and `planAt(2)` the same with everyone two levels up. */
export function situations(rules, { kinds, count }) {
  const book = underRules(BUILT_IN_BOOK, rules);
  const cleric = fc.record({
    name: fc.constant('Ada'),
    clericClass: fc.constantFrom(...classesOnOffer(book).filter(({ onlyUnder }) => !onlyUnder)),
    level: fc.integer({ min: 1, max: 14 }),
    symbol: fc.constantFrom('plain', 'silver'),
  });
  const foes = fc.record({ creature: fc.constantFrom(...playable(book)), count: fc.integer({ min: 1, max: count }) });
  return fc
    .tuple(
      fc.array(cleric, { minLength: 1, maxLength: rules === 'd20' ? 3 : 1 }),
      fc.array(foes, { minLength: 1, maxLength: kinds }),
    )
    .map(([clerics, foes]) => ({
      foes,
      planAt: (gain) =>
        planAttempt(
          book,
          clerics.map((each) => ({ ...each, level: each.level + gain })),
          foes,
          0,
        ).plan,
    }));
}
