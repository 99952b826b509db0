import { Refusal } from '../basics/refusal.js';
import { type Roller, rollerOf } from '../engine/dice.js';
import { rollMatrix } from '../engine/matrix.js';
import { reachedBy, rollTable } from '../engine/table.js';
import type { Action } from '../model/action.js';
import type { AttemptCleric, AttemptDeed } from '../model/deed.js';
import type { ClericRef, Effect, Piece } from '../model/encounter.js';
import type { RuleSet } from '../rules/rule-set.js';
import { realDice } from '../text/real-dice.js';
import { type Aim, type Intent, readIntent, takeAim } from './aim.js';
import { withEffects } from './board.js';
import { isOwn } from './characters.js';
import type { Cleric, TurningCleric } from './clerics.js';
import { type Current, currentEncounter, saveEncounter } from './encounter.js';
import { newsOf } from './news.js';
import { requireGm } from './rights.js';
import type { Session } from './session.js';
import { requireUses, spendUse } from './uses.js';

export interface AttemptOptions extends Intent {
  rolls?: string | undefined;
  secret?: boolean | undefined;
}

export interface Party {
  clerics: readonly TurningCleric[];
  focus?: number | undefined;
  /** What only combined faith has to record. */
  conditions?: Pick<AttemptDeed, 'initiative' | 'inFormation' | 'gatheringId'>;
}

export type Attempt = Action & { deed: AttemptDeed };

type Rolled = Pick<AttemptDeed, 'plan' | 'result' | 'effect'>;

export function requireOptionRights(session: Session, { resistance, secret, rolls }: AttemptOptions): void {
  if (resistance !== undefined) requireGm(session, 'set resistance');
  if (secret) requireGm(session, 'roll in secret');
  if (rolls !== undefined && session.book.settings['own-dice'] === 'gm') {
    requireGm(session, 'give real dice with rolls, unless the house sets own-dice to everyone');
  }
}

function requireSecretsKept(session: Session, aim: Aim, { rolls, resistance, secret }: AttemptOptions): void {
  if (!aim.groups.some(({ hidden }) => hidden)) return;
  if (rolls !== undefined) {
    requireGm(session, 'give real dice against creatures whose numbers are hidden');
  }
  if (resistance !== undefined && !secret) {
    const advice = 'Set it on the board with /encounter add or edit, or add secret:true.';
    throw new Refusal(
      `Discord shows everyone the options of a public roll, so that resistance would not stay hidden. ${advice}`,
    );
  }
}

function roll(rules: RuleSet, { plan }: Aim, roller: Roller): AttemptDeed['result'] {
  if (plan.mechanic === 'matrix') return rollMatrix(plan, roller);
  return rollTable(plan, roller, (outcome) => !rules.outcomes[outcome]?.gone);
}

function earnsAnother(rules: RuleSet, { plan, result }: Rolled): boolean {
  if (rules.mechanic !== 'table' || plan.mechanic !== 'table' || result.mechanic !== 'table') return false;
  const reached = reachedBy(plan, result.success?.total).length;
  return rules.again === 'after-full-success'
    ? reached === plan.lines.length
    : rules.again === 'after-success' && reached > 0;
}

/** What a success does to the creatures of one line of the plan. */
export function outcomeOf({ plan, effect }: Pick<Rolled, 'plan' | 'effect'>, place: number): string {
  if (plan.mechanic === 'table') return plan.lines[place]?.outcome ?? 'turned';
  return effect === 'hold' ? 'held' : 'turned';
}

function effectOf(rules: RuleSet, rolled: Rolled, place: number, by: ClericRef, round: number): Effect {
  const { plan, result } = rolled;
  const outcome = outcomeOf(rolled, place);
  if (plan.mechanic === 'matrix') return { outcome, by, until: round + plan.dur, breaksOnAttack: true };
  const { gone, marked = outcome } = rules.outcomes[outcome] ?? {};
  if (gone) return { outcome, by, gone };
  const countsRounds = rules.mechanic === 'table' && rules.lasts?.unit === 'rounds';
  const lasts = countsRounds && result.mechanic === 'table' ? result.lasts : undefined;
  return { outcome: marked, by, ...(lasts && { until: round + lasts.total }) };
}

/** The d20 is rolled for each creature in turn, so its dice say which were affected. Otherwise it is the lowest-numbered. */
function affectedPieces({ plan, result }: Rolled, place: number, pieces: readonly Piece[]): Piece[] {
  const need = plan.lines[place]?.need;
  if (result.mechanic === 'table' || need?.type !== 'roll') return pieces.slice(0, result.affected[place]);
  return pieces.filter((_, die) => (result.dice[place]?.[die] ?? 0) >= need.least);
}

const refOf = ({ character, clericClass, level }: Cleric): ClericRef =>
  character ? { id: character.id, className: clericClass.name, level } : { className: clericClass.name, level };

function markBoard(session: Session, { channelId, encounter }: Current, aim: Aim, rolled: Rolled, by: ClericRef): void {
  const effects = new Map<Piece, Effect>();
  for (const [place, { picked }] of aim.aimed.entries()) {
    const group = aim.groups[place];
    if (!picked || !group) continue;
    const affected = affectedPieces(rolled, place, picked.pieces);
    const effect = effectOf(session.book.rules, rolled, place, by, encounter.round);
    for (const piece of affected) effects.set(piece, effect);
    group.affectedNumbers = affected.map(({ number }) => number);
  }
  if (effects.size === 0) return;
  saveEncounter(session, { channelId, encounter: { ...encounter, board: withEffects(encounter.board, effects) } });
}

/** Checks, rolls, spends and logs one attempt, by one cleric or by several. */
export function makeAttempt(session: Session, party: Party, options: AttemptOptions): Attempt {
  const { book } = session;
  const current = currentEncounter(session);
  const { encounter } = current;
  const characters = party.clerics.flatMap(({ character }) => character ?? []);
  const aim = takeAim(book, party.clerics, readIntent(book, encounter.board, options), party.focus);
  requireSecretsKept(session, aim, options);
  requireUses(session, characters, encounter);

  const bot = rollerOf(session.die);
  const result = roll(book.rules, aim, options.rolls === undefined ? bot : realDice(options.rolls, aim.plan, bot));
  const rolled = { plan: aim.plan, result, effect: options.effect ?? 'turn' };
  const succeeded = earnsAnother(book.rules, rolled);

  const clerics = party.clerics.map((cleric, place) => {
    const recorded: AttemptCleric = refOf(cleric);
    if (place !== aim.focus) recorded.add = cleric.clericClass.figures.add;
    if (!cleric.character) return recorded;
    recorded.uses = spendUse(session, cleric.character, encounter, succeeded);
    const news = cleric.isNew ? [{ type: 'new' as const }] : newsOf(session, cleric.character);
    if (news.length > 0) recorded.news = news;
    return recorded;
  });
  const focus = party.clerics[aim.focus] as Cleric;
  markBoard(session, current, aim, rolled, refOf(focus));

  const deed: AttemptDeed = {
    type: 'attempt',
    rules: book.rules.id,
    symbol: focus.symbol,
    clerics,
    focus: aim.focus,
    level: aim.level,
    groups: aim.groups,
    ...rolled,
    ...party.conditions,
  };
  if (encounter.board.length > 0) deed.round = encounter.round;
  if (aim.aimed[0]?.uncounted) deed.uncounted = true;
  if (options.secret) deed.secret = true;
  if (options.rolls !== undefined) deed.realDice = true;
  if (!focus.character || !isOwn(session, focus.character)) deed.byProxy = true;
  const ids = characters.map(({ id }) => id);
  return { ...session.record(deed, ids, 'undoable'), deed };
}
