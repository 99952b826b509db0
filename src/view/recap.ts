import { groupedBy } from '../basics/grouping.js';
import { sum } from '../engine/dice.js';
import { affectedOf } from '../engine/result.js';
import type { ClericRef } from '../model/character.js';
import type { Encounter } from '../model/encounter.js';
import { clearanceOf } from '../secrecy/actions.js';
import { isKeptFrom } from '../secrecy/audience.js';
import type { Session } from '../table/session.js';
import { clericName } from './names.js';

/** A fight with more actions than this is summed up from its latest. */
const MOST_ACTIONS = 100;

export interface RecapView {
  name: string | undefined;
  rounds: number;
  /** How the board stood at the end: each state with how many were in it. */
  states: { outcome: string | undefined; count: number }[];
  clerics: { name: string; attempts: number; affected: number }[];
}

/** What everybody saw of the encounter that the action `endId` ended. */
export function viewRecap(session: Session, { name, round, board }: Encounter, endId: number): RecapView {
  const { store, table, origin } = session;
  const actions = store.log
    .inChannel(table.id, origin.channel.id, { before: endId, limit: MOST_ACTIONS, clearance: clearanceOf('players') })
    .filter(({ status, channelId }) => status === 'stands' && channelId === origin.channel.id);
  const began = actions.findIndex(({ deed }) => deed.type === 'start' || deed.type === 'end');
  const attempts = actions
    .slice(0, began < 0 ? undefined : began)
    .flatMap(({ deed }) =>
      deed.type === 'attempt' && !isKeptFrom('players', deed.secret) && (deed.round !== undefined || board.length === 0)
        ? deed
        : [],
    )
    .map(({ clerics, focus, result }) => ({
      name: clericName(session, clerics[focus] as ClericRef),
      affected: sum(result.lines.map(affectedOf)),
    }))
    .reverse();
  return {
    name,
    rounds: round,
    states: groupedBy(
      board.flatMap((group) => group.pieces),
      ({ effect }) => effect?.outcome ?? '',
    )
      .map((same) => ({ outcome: same[0].effect?.outcome, count: same.length }))
      .sort((a, b) => (a.outcome ?? '').localeCompare(b.outcome ?? '')),
    clerics: groupedBy(attempts, (each) => each.name).map((same) => ({
      name: same[0].name,
      attempts: same.length,
      affected: sum(same.map(({ affected }) => affected)),
    })),
  };
}
