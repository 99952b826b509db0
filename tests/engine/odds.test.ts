import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rollerOf } from '../../src/engine/dice.js';
import { ALL_RULES, affectedBy, situations, total } from '../support/attempts.js';

/** Plays the attempt with every face of every die that decides who is affected. */
function bruteForce(plan) {
  const counted = { exactly: [], expected: plan.lines.map(() => 0) };
  const explore = (faces, chance) => {
    let used = 0;
    let nextSides = 0;
    const deciding = rollerOf((sides) => {
      if (used === faces.length) nextSides = sides;
      return faces[used++] ?? 1;
    });
    const affected = affectedBy(
      plan.roll((formula, purpose) =>
        ['damage', 'duration'].includes(purpose) ? { total: 1, faces: [] } : deciding(formula),
      ),
    );
    for (let face = 1; face <= nextSides; face++) explore([...faces, face], chance / nextSides);
    if (nextSides) return;
    counted.exactly[total(affected)] = (counted.exactly[total(affected)] ?? 0) + chance;
    for (const [place, count] of affected.entries()) counted.expected[place] += count * chance;
  };
  explore([], 1);
  return counted;
}

test.each(ALL_RULES)('the odds under %s equal a count over all dice', (rules) => {
  const small = rules === 'd20' ? { kinds: 2, count: 2 } : { kinds: 3, count: 9 };
  const situation = situations(rules, small).filter(
    ({ foes }) => rules !== 'd20' || total(foes.map(({ count }) => count)) <= 3,
  );
  fc.assert(
    fc.property(situation, ({ planAt }) => {
      const odds = planAt(0).odds();
      const counted = bruteForce(planAt(0));
      expect(total(odds.exactly)).toBeCloseTo(1, 10);
      for (const [count, chance] of odds.exactly.entries()) expect(chance).toBeCloseTo(counted.exactly[count] ?? 0, 10);
      for (const [place, mean] of odds.expected.entries()) expect(mean).toBeCloseTo(counted.expected[place], 10);
    }),
    { numRuns: 120 },
  );
});
