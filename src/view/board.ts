import { groupedBy } from '../basics/grouping.js';
import type { Resistance } from '../model/creature.js';
import type { Effect, Encounter, Group } from '../model/encounter.js';
import { lacking } from '../rules/figures.js';
import { usesHitDice } from '../rules/rule-set.js';
import { inOrder, isHidden, kindOf } from '../table/board.js';
import { withMissingFigures } from '../table/identify.js';
import type { Session } from '../table/session.js';
import { type Audience, isKeptFrom } from './audience.js';
import { clericName } from './names.js';

export interface StateView {
  numbers: number[];
  /** Absent for those that stand unaffected. */
  effect: (Omit<Effect, 'by'> & { by: string }) | undefined;
}

export interface FiguresView {
  numbers: number[];
  hd: string | undefined;
  resistance: Resistance | undefined;
  hidden: boolean;
}

export interface KindView {
  name: string;
  plural: string;
  /** Only those that the audience may see. */
  figures: FiguresView[];
  hasHidden: boolean;
  /** What the rules in force need of this kind, and it has not got. */
  lacks: string | undefined;
  states: StateView[];
}

export interface BoardView {
  encounterId: string;
  name: string | undefined;
  round: number;
  rules: string;
  kinds: KindView[];
}

function viewKind(session: Session, groups: [Group, ...Group[]], audience: Audience): KindView {
  const { book } = session;
  const { rules } = book;
  const playing = groups.map((group) => ({
    ...group,
    creature: withMissingFigures(book, group.creature),
    hidden: isHidden(book, group),
  }));
  const pieces = inOrder(groups.flatMap((group) => group.pieces));
  const states = groupedBy(pieces, ({ effect }) => JSON.stringify(effect ?? null)).map((same) => {
    const { effect } = same[0];
    return {
      numbers: same.map(({ number }) => number),
      effect: effect && { ...effect, by: clericName(session, effect.by) },
    };
  });
  return {
    name: groups[0].creature.name,
    plural: groups[0].creature.plural,
    figures: playing
      .filter(({ hidden }) => !isKeptFrom(audience, hidden))
      .map(({ creature, hidden, pieces }) => ({
        numbers: pieces.map(({ number }) => number),
        hd: usesHitDice(rules) ? creature.hd[rules.id] : undefined,
        resistance:
          rules.mechanic === 'matrix' && creature.resistance.source !== 'none' ? creature.resistance : undefined,
        hidden,
      })),
    hasHidden: playing.some(({ hidden }) => hidden),
    lacks: playing.map(({ creature }) => lacking(rules, creature)).find(Boolean),
    states,
  };
}

export const viewBoard = (session: Session, { id, name, round, board }: Encounter, audience: Audience): BoardView => ({
  encounterId: id,
  name,
  round,
  rules: session.book.rules.id,
  kinds: groupedBy(board, kindOf).map((groups) => viewKind(session, groups, audience)),
});
