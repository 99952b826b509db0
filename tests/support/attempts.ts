import fc from 'fast-check';
import { UNADORNED } from '../../src/model/character.js';
import { RULE_SETS } from '../../src/rules/built-in.js';
import { planAttempt, playable } from '../../src/rules/planning.js';
import { BUILT_IN_BOOK, underRules } from '../../src/rules/rulebook.js';

export const ALL_RULES = RULE_SETS.map(({ id }) => id);

export const total = (values) => values.reduce((sum, value) => sum + value, 0);

/** How many of each line an attempt affected. */
export const affectedBy = ({ lines }) => lines.map(({ struck }) => total(struck.map(({ places }) => places.length)));

export const turner = (level, more = {}) => ({ ...UNADORNED, name: 'Ada', className: 'Priest', level, ...more });

/** Any clerics against any mixed group. `planAt(0)` is the plan, and `planAt(2)` the same with everyone two levels up. */
export function situations(rules, { kinds, count }) {
  const book = underRules(BUILT_IN_BOOK, rules);
  const { has, tuning, classes } = book.rules.procedure;
  const cleric = fc.record({
    className: fc.constantFrom(...(tuning ? classes : [classes[0]]).map(({ name }) => (tuning ? name : 'Priest'))),
    level: fc.integer({ min: classes[0].fromLevel ?? 1, max: 14 }),
    symbol: fc.constantFrom('plain', 'silver'),
    alignment: fc.constantFrom('good', 'evil'),
    bonus: fc.constantFrom(0, 0, 2, -3),
    abilities: fc.integer({ min: -2, max: 5 }).map((modifier) => new Map([[book.rules.ability, { modifier }]])),
  });
  const foes = fc.record({ creature: fc.constantFrom(...playable(book)), count: fc.integer({ min: 1, max: count }) });
  return fc
    .tuple(
      fc.array(cleric, { minLength: 1, maxLength: has.combinedFaith ? 3 : 1 }),
      fc.array(foes, { minLength: 1, maxLength: kinds }),
    )
    .map(([clerics, foes]) => ({
      book,
      clerics,
      foes,
      planAt: (gain) =>
        planAttempt(
          book,
          clerics.map(({ level, ...more }) => turner(level + gain, more)),
          foes,
          { focus: 0 },
        ),
    }));
}
