import { Refusal, valueOrRefusal } from '../basics/refusal.js';
import { allOf, signed } from '../basics/words.js';
import type { Plan } from '../engine/mechanic.js';
import type { Step } from '../engine/result.js';
import type { ClericFigures, Figure, Situation } from '../engine/situation.js';
import type { Turner } from '../model/character.js';
import type { Creature } from '../model/creature.js';
import type { Lookup } from '../text/names.js';
import { findName, Names } from '../text/names.js';
import { creatureSpellings, newCreature, ownCreaturesOf } from './bestiary.js';
import { RULE_SETS } from './built-in.js';
import { clericFigures } from './classes.js';
import { FIGURE_NAMES, figuresOf, lacking } from './figures.js';
import { isNameless } from './kinds.js';
import type { RuleSet } from './rule-set.js';
import { usesFigure } from './rule-set.js';
import type { Rulebook } from './rulebook.js';

/** Some creatures that a cleric faces. */
export interface Faced {
  creature: Creature;
  count: number;
}

export interface Circumstances {
  /** The place of the cleric who rolls. Without it, the best is picked. */
  focus?: number | undefined;
  effect?: Situation['effect'] | undefined;
  modifier?: number | undefined;
  board?: Situation['board'];
}

const MOST_LISTED = 10;

export const playable = (book: Rulebook): Creature[] =>
  book.creatures.all.filter((creature) => !lacking(book, creature));

function available(book: Rulebook): string {
  const names = playable(book).map(({ name }) => name);
  return `I know ${allOf(names, MOST_LISTED)}${names.length > MOST_LISTED ? ' (see /rules)' : ''}.`;
}

/** The creatures that only some built-in games have. */
const ELSEWHERE = new Names(
  RULE_SETS.flatMap(ownCreaturesOf).map(({ name }) => ({ name })),
  creatureSpellings,
);

/** `preferred` are looked at before the bestiary, as the creatures on a board are. */
export function findCreature(book: Rulebook, text: string, ...preferred: Lookup<Creature>[]): Creature {
  const sources = [...preferred, book.creatures];
  const found = valueOrRefusal(() => findName(sources, text, { noun: 'creature', advice: () => available(book) }));
  if (!(found instanceof Refusal)) return found;
  const foreign = ELSEWHERE.exact(text);
  const games = RULE_SETS.filter(({ creatures }) => foreign && creatures.has(foreign.name.toLowerCase()));
  if (!foreign || games.includes(book.rules)) throw found;
  throw new Refusal(
    `The ${book.rules.id} rules have no ${foreign.name}: it is a creature of ${allOf(games.map(({ id }) => id))}. ` +
      howToGive(book, newCreature(foreign.name)),
  );
}

/** Figures as they might be typed, for a creature that lacks `lack`. */
function example({ rules }: Rulebook, { cr, save }: Creature, lack: Figure): string | undefined {
  if (lack === 'hd') return '7 HD';
  if (lack === 'row') return undefined;
  return `${usesFigure(rules, 'cr') ? `CR ${cr ?? 5} ` : ''}save ${signed(save ?? 3)}`;
}

function howToGive(book: Rulebook, creature: Creature): string {
  const lack = lacking(book, creature) ?? 'row';
  const [typed, hasName] = [example(book, creature, lack), !isNameless(creature)];
  const inTarget = `Give its figures in the target, as in “${hasName ? creature.name : 'Bog Lord'} ${typed}”, or an admin`;
  const byHouse = `can add ${hasName ? 'it' : 'a named creature'} with /house creature set, giving ${lack}.`;
  return `${available(book)} ${typed ? inTarget : 'An admin'} ${byHouse}`;
}

export function requirePlayable(book: Rulebook, creature: Creature): void {
  const { id, procedure } = book.rules;
  const lack = lacking(book, creature);
  if (!lack) return;
  if (creature.nature === 'demon' && procedure.has.undeadOnly) {
    throw new Refusal(`${creature.name} is a demon, and under the ${id} rules only the undead can be turned.`);
  }
  throw new Refusal(
    `${creature.name} has no ${FIGURE_NAMES[lack]} under the ${id} rules. ${howToGive(book, creature)}`,
  );
}

/** What only some games have, by the name that a player knows it by. */
const FEATURES = {
  Hold: ({ procedure }) => procedure.has.hold,
  'combined faith': ({ procedure }) => procedure.has.combinedFaith,
  resistance: (rules) => usesFigure(rules, 'resistance'),
  'ability score': ({ ability }) => ability,
} satisfies Record<string, (rules: RuleSet) => unknown>;

export const gamesWhere = (book: Rulebook, has: (rules: RuleSet) => unknown): string =>
  allOf(book.ruleSets.filter(has).map(({ id }) => id));

export function requireFeature(
  book: Rulebook,
  feature: keyof typeof FEATURES,
  advice = 'Leave that option out.',
): void {
  if (FEATURES[feature](book.rules)) return;
  throw new Refusal(
    `The ${book.rules.id} rules have no ${feature}: that is part of ${gamesWhere(book, FEATURES[feature])}. ${advice}`,
  );
}

export const requireCombinedFaith = (book: Rulebook): void =>
  requireFeature(book, 'combined faith', 'Each cleric can /turn alone.');

function requireSymbol({ id, procedure }: RuleSet, { name, symbol }: Turner): void {
  if (symbol !== 'none' || !procedure.has.symbol) return;
  const advice = 'Use symbol:plain or symbol:silver once they have one.';
  throw new Refusal(`Under ${id} a cleric needs a ${procedure.has.symbol}, and ${name} has none. ${advice}`);
}

/** The one plan that both the dice and the odds come from. Several turners combine their faith. */
export function planAttempt(
  book: Rulebook,
  turners: readonly Turner[],
  faced: readonly Faced[],
  circumstances: Circumstances = {},
): Plan {
  const { rules } = book;
  const { focus, effect = 'turn', modifier, board = () => [] } = circumstances;
  if (turners.length > 1) requireCombinedFaith(book);
  const foes = faced.map(({ creature, count }) => {
    const figures = figuresOf(book, creature);
    if (rules.procedure.lacks(figures)) requirePlayable(book, creature);
    return { ...figures, count };
  });
  for (const turner of turners) requireSymbol(rules, turner);
  const isTimed = (id: string): boolean => {
    const outcome = rules.wording.outcomes.get(id);
    return !outcome?.gone && outcome?.lasts === undefined;
  };
  const markOf = (id: string): string => {
    const { called = id, marked = called } = rules.wording.outcomes.get(id) ?? {};
    return marked;
  };
  const clerics = turners.map((turner) => clericFigures(book, turner, modifier));
  const plan = rules.procedure.plan({ clerics, focus, foes, effect, isTimed, markOf, board });

  const [{ level }, { level: turnsAs, className }] = [
    turners[plan.focus] as Turner,
    clerics[plan.focus] as ClericFigures,
  ];
  if (level === turnsAs) return plan;
  const steps: Step[] = [['turns as', level, className, turnsAs], ...plan.steps];
  return { ...plan, steps, roll: (roller) => ({ ...plan.roll(roller), steps }) };
}
