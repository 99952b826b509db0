// What a house's own rule set prints of a creature is the house's word too.

import { isDeepStrictEqual } from 'node:util';
import type { RuleSet } from '../rules/rule-set.js';
import { BUILT_IN_BOOK, ruleSetIn } from '../rules/rulebook.js';

/** The built-in game that this one is, or extends. */
export const builtInOf = ({ lineage }: RuleSet): RuleSet | undefined =>
  lineage.map((id) => ruleSetIn(BUILT_IN_BOOK, id)).find(Boolean);

export function isPrintedByHouse(rules: RuleSet, name: string): boolean {
  const key = name.toLowerCase();
  const [printed, builtIn] = [rules.creatures.get(key), builtInOf(rules)?.creatures.get(key)];
  return printed !== undefined && printed !== builtIn && !isDeepStrictEqual(printed, builtIn);
}
