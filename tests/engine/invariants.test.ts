import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollerOf } from '../../src/engine/dice.js';
import { ALL_RULES, rolled, situations, total } from '../support/attempts.js';

const luck = fc.double({ min: 0, max: 1, maxExcluded: true, noNaN: true });
const lucks = fc.array(luck, { minLength: 1, maxLength: 30 });

/** Each die shows the face that lies at the next fraction of its range. */
function rollerWith(fractions) {
  let used = 0;
  return rollerOf((sides) => Math.floor(fractions[used++ % fractions.length] * sides) + 1);
}

const affectedBy = (plan, fractions) => total(rolled(plan, rollerWith(fractions)).affected);

describe.each(ALL_RULES)('under %s', (rules) => {
  const situation = situations(rules, { kinds: 4, count: 20 });

  test('no more are affected than there are, or than the cleric can affect', () => {
    fc.assert(
      fc.property(situation, lucks, ({ foes, planAt }, fractions) => {
        const plan = planAt(0);
        const { affected, number } = rolled(plan, rollerWith(fractions));
        for (const [place, { count }] of foes.entries()) {
          expect(affected[place]).toBeGreaterThanOrEqual(0);
          expect(affected[place]).toBeLessThanOrEqual(
            ['out of reach', 'no effect'].includes(plan.lines[place].need.type) ? 0 : count,
          );
        }
        expect(total(affected)).toBeLessThanOrEqual(plan.qty ?? (number ? number.total + plan.bonus : 0));
      }),
      { numRuns: 300 },
    );
  });

  test('a higher level never does worse', () => {
    // Every die has the same luck here: a level that makes one roll needless would otherwise shift the rest along.
    fc.assert(
      fc.property(situation, luck, fc.integer({ min: 1, max: 20 }), ({ planAt }, fraction, gain) => {
        expect(affectedBy(planAt(gain), [fraction])).toBeGreaterThanOrEqual(affectedBy(planAt(0), [fraction]));
      }),
      { numRuns: 300 },
    );
  });

  test('higher rolls never do worse', () => {
    fc.assert(
      fc.property(situation, lucks, luck, ({ planAt }, fractions, lift) => {
        const higher = fractions.map((fraction) => Math.max(fraction, lift));
        expect(affectedBy(planAt(0), higher)).toBeGreaterThanOrEqual(affectedBy(planAt(0), fractions));
      }),
      { numRuns: 300 },
    );
  });
});
