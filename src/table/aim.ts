import type { AttemptGroup } from '../model/deed.js';
import type { Group } from '../model/encounter.js';
import type { Planned } from '../rules/planning.js';
import { planAttempt, requireMatrix, requirePlayable, requireResistanceAllowed } from '../rules/planning.js';
import { usesHitDice } from '../rules/rule-set.js';
import type { Rulebook } from '../rules/rulebook.js';
import { isHidden } from './board.js';
import type { Cleric } from './clerics.js';
import { withResistance } from './encounter.js';
import type { Aimed } from './targets.js';
import { requireCounted, resolveTarget, STANDING } from './targets.js';

export const EFFECTS = ['turn', 'hold'] as const;

export interface Intent {
  target: string;
  effect?: (typeof EFFECTS)[number] | undefined;
  resistance?: number | undefined;
}

/** Clerics against a target, up to the dice. Attempts, odds and gathering cards all begin here. */
export interface Aim extends Planned {
  aimed: Aimed[];
  groups: AttemptGroup[];
}

export function readIntent(book: Rulebook, board: readonly Group[], { target, effect, resistance }: Intent): Aimed[] {
  const { rules } = book;
  if (effect === 'hold') requireMatrix(rules, 'Hold', 'Leave out effect to turn.');
  requireResistanceAllowed(book, resistance);
  const aimed = resolveTarget(book, board, target, STANDING);
  for (const { creature } of aimed) requirePlayable(book, creature);
  if (rules.mechanic === 'matrix' || !rules.allowsOpenCount) requireCounted(aimed);
  return aimed.map((each) => ({ ...each, creature: withResistance(each.creature, resistance) }));
}

function groupOf(book: Rulebook, { creature, count, picked }: Aimed): AttemptGroup {
  const { name, plural, freeWilled, resistance } = creature;
  const group: AttemptGroup = { name, plural, count };
  const hd = creature.hd[book.rules.id];
  if (picked) group.numbers = picked.pieces.map(({ number }) => number);
  if (isHidden(book, picked?.group)) group.hidden = true;
  if (!freeWilled) group.mindless = true;
  if (hd !== undefined && usesHitDice(book.rules)) group.hd = hd;
  if (book.rules.mechanic === 'matrix' && resistance.source !== 'none') group.resistance = resistance.source;
  return group;
}

export function takeAim(book: Rulebook, clerics: readonly Cleric[], aimed: Aimed[], focus?: number): Aim {
  const planned = planAttempt(book, clerics, aimed, focus);
  const groups = aimed.map((each, place) => {
    const group = groupOf(book, each);
    const cell = planned.cells[place];
    return cell ? { ...group, cell: cell.text, ...(cell.row !== undefined && { row: cell.row }) } : group;
  });
  return { ...planned, aimed, groups };
}
