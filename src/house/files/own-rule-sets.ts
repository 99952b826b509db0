// The `rule-sets` of a house file: games in the format of `data/rules/`.

import { LIMITS } from '../../basics/limits.js';
import { Refusal } from '../../basics/refusal.js';
import { clip, numeral, quote, tidy } from '../../basics/words.js';
import type { HouseRuleSet, Written } from '../../model/house.js';
import { RULE_SETS } from '../../rules/built-in.js';
import type { RuleSet } from '../../rules/rule-set.js';
import { readRuleSet } from '../../rules/rule-set-file.js';
import { nameKey } from '../../text/names.js';
import type { Faults } from './faults.js';
import type { Tree } from './yaml-tree.js';

/** Several times what the largest built-in game has. Aliases count as often as they are used. */
const MOST_VALUES = 3000;
const MOST_CHARACTERS = 40_000;

export function readOwnRuleSetId(text: string): string {
  const id = text.toLowerCase();
  if (!/^[a-z0-9][a-z0-9.-]{0,23}$/.test(id)) {
    throw new Refusal(
      `${quote(text)} cannot be the id of a rule set. Use up to 24 letters, digits, dots and hyphens, and give it a title.`,
    );
  }
  if (RULE_SETS.some((rules) => nameKey(rules.id) === nameKey(id))) {
    throw new Refusal(`${quote(text)} is a built-in rule set. Give yours another id, with “extends: ${id}”.`);
  }
  return id;
}

function writtenOf(top: Tree, faults: Faults): Written {
  const left = { values: MOST_VALUES, characters: MOST_CHARACTERS };
  const count = (text: string): string => {
    left.characters -= text.length;
    if (--left.values >= 0 && left.characters >= 0) return text;
    throw new Refusal(
      `A rule set has at most ${numeral(MOST_VALUES)} names and values, of ${numeral(MOST_CHARACTERS)} characters in all.`,
    );
  };
  const convert = (tree: Tree): Written => {
    if (tree.type === 'text') return count(tree.text);
    count('');
    if (tree.type === 'list') return tree.items.map(convert);
    const lines = new Map<string, number>();
    for (const { key, line } of tree.entries) {
      if (lines.has(key)) faults.add(line, `${quote(key)} is given twice: it is on line ${lines.get(key)} too.`);
      lines.set(key, line);
    }
    return Object.fromEntries(tree.entries.map(({ key, value }) => [count(key), convert(value)]));
  };
  return convert(top);
}

/** The line of the value at the end of a path, or of the nearest thing above it that the file has. */
function lineOf(tree: Tree, [key, ...rest]: readonly PropertyKey[], line: number): number {
  if (tree.type === 'list') {
    const item = typeof key === 'number' ? tree.items[key] : undefined;
    return item ? lineOf(item, rest, item.line) : line;
  }
  const entries = tree.type === 'map' && key !== undefined ? tree.entries : [];
  const entry =
    entries.find((each) => each.key === key) ?? entries.find((each) => nameKey(each.key) === nameKey(String(key)));
  return entry ? lineOf(entry.value, rest, entry.line) : line;
}

const fieldOf = (path: readonly PropertyKey[]): string =>
  path
    .flatMap((key) =>
      typeof key === 'string'
        ? clip(tidy(key), LIMITS.nameLength).replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)
        : [],
    )
    .join(', ');

/** The file's own rule sets as they are kept, and all that there are with them. Each may extend any before it. */
export function readOwnRuleSets(
  entries: readonly [id: string, tree: Tree][],
  below: readonly RuleSet[],
  faults: Faults,
): { own: HouseRuleSet[]; ruleSets: readonly RuleSet[] } {
  const own: HouseRuleSet[] = [];
  let ruleSets = below;
  const surplus = entries[LIMITS.houseRuleSets];
  if (surplus) faults.add(surplus[1].line, `A house has at most ${LIMITS.houseRuleSets} rule sets.`);
  for (const [id, tree] of entries.slice(0, LIMITS.houseRuleSets)) {
    if (tree.type !== 'map') faults.add(tree.line, `The fields of ${id} belong here, such as “extends: bx”.`);
    const written =
      tree.type === 'map' && faults.read(tree.line, () => writtenOf(tree, faults) as HouseRuleSet['written']);
    const rules = written ? readRuleSet({ id, written }, ruleSets) : [];
    if (Array.isArray(rules)) {
      for (const { path, message } of rules)
        faults.add(lineOf(tree, path, tree.line), `In ${id}, ${fieldOf(path)}: ${message}`);
    } else if (written) {
      own.push({ id, written });
      ruleSets = [...ruleSets.filter((each) => each.id !== id), rules];
    }
  }
  return { own, ruleSets };
}
