import { Refusal } from '../basics/refusal.js';
import type { Creature } from '../model/creature.js';
import type { BoardDeed } from '../model/deed.js';
import type { Encounter, Group } from '../model/encounter.js';
import { isNameless } from '../rules/bestiary.js';
import { requirePlayable, requireResistanceAllowed } from '../rules/planning.js';
import type { Rulebook } from '../rules/rulebook.js';
import { readName } from '../text/names.js';
import { batchesOf, freed, isHidden, kindOf, type Picked, piecesWhere, withGroups, withoutPieces } from './board.js';
import { hasSelfService, requireGm, requireSelfService } from './rights.js';
import type { Session } from './session.js';
import { AFFECTED, ON_THE_BOARD, pickFromBoard, resolveNewcomers } from './targets.js';

/** An encounter with the channel that keeps it, which for a thread may be its parent. */
export interface Current {
  channelId: string;
  encounter: Encounter;
}

export interface GroupOptions {
  target: string;
  resistance?: number | undefined;
  hidden?: boolean | undefined;
}

export interface PieceRef {
  name: string;
  number: number;
}

export interface BoardChange {
  deed: BoardDeed;
  encounter: Encounter;
  /** It concerns figures that players may not see, so its reply must not show them the command. */
  touchesHidden?: boolean;
}

const fresh = (id: string, running: boolean): Encounter => ({ id, version: '', running, round: 1, board: [] });

export function currentEncounter({ store, table, origin }: Session): Current {
  const { id, parentId = id } = origin.channel;
  const own = store.encounters.at(table.id, id);
  if (own) return { channelId: id, encounter: own };
  const shared = parentId === id ? undefined : store.encounters.at(table.id, parentId);
  return { channelId: parentId, encounter: shared ?? fresh(`channel ${parentId}`, false) };
}

export function saveEncounter(session: Session, { channelId, encounter }: Current): void {
  const { store, table, origin } = session;
  session.changes.push({ record: 'encounter', channelId, before: store.encounters.at(table.id, channelId) });
  store.encounters.save(table.id, channelId, { ...encounter, version: origin.interactionId });
}

function commit(session: Session, channelId: string, change: BoardChange): BoardChange {
  session.enrol();
  saveEncounter(session, { channelId, encounter: change.encounter });
  session.record(change.deed, [], 'undoable');
  return change;
}

function changeEncounter(session: Session, change: (encounter: Encounter) => BoardChange): BoardChange {
  const { channelId, encounter } = currentEncounter(session);
  return commit(session, channelId, change(encounter));
}

/** With no GM running the encounter, players keep its time themselves. */
export const mayKeepTime = (session: Session, encounter: Encounter): boolean =>
  session.isGm || (hasSelfService(session) && !encounter.running);

/** For a control that was made for one encounter, and perhaps one round of it. */
export function requireStillCurrent(session: Session, made: { encounterId: string; round?: number }): Encounter {
  const { encounter } = currentEncounter(session);
  if (encounter.id !== made.encounterId) throw new Refusal('That was for an earlier encounter. See /encounter show.');
  if (encounter.round === (made.round ?? encounter.round)) return encounter;
  throw new Refusal(`That was for round ${made.round}, and it is now round ${encounter.round}. See /encounter show.`);
}

export function startEncounter(session: Session, typedName: string | undefined): BoardChange {
  requireSelfService(session, 'start a new encounter');
  if (currentEncounter(session).encounter.running)
    requireGm(session, 'start a new encounter while a GM is running this one');
  const named = typedName !== undefined && { name: readName(typedName) };
  const encounter = { ...fresh(session.origin.interactionId, session.isGm), ...named };
  return commit(session, session.origin.channel.id, { deed: { type: 'start', ...named }, encounter });
}

export const endEncounter = (session: Session): BoardChange =>
  changeEncounter(session, () => ({ deed: { type: 'end' }, encounter: fresh(session.origin.interactionId, false) }));

export const withResistance = (creature: Creature, value: number | undefined): Creature =>
  value === undefined ? creature : { ...creature, resistance: { value, source: 'gm' } };

function checkedGroup(book: Rulebook, group: Group): Group {
  if (!isHidden(book, group) || !isNameless(group.creature)) return group;
  throw new Refusal('A hidden group needs a name, or its name would give its Hit Dice away. Try “Bog Lord 7 HD”.');
}

const touchesHidden = ({ book }: Session, groups: readonly Group[]): boolean =>
  groups.some((group) => isHidden(book, group));

export const addCreatures = (session: Session, { target, resistance, hidden }: GroupOptions): BoardChange =>
  changeEncounter(session, (encounter) => {
    requireResistanceAllowed(session.book, resistance);
    const { book } = session;
    const added: Group[] = [];
    for (const { creature, count } of resolveNewcomers(book, encounter.board, target)) {
      requirePlayable(book, creature);
      const sameKind = [...encounter.board, ...added].filter((other) => kindOf(other) === kindOf({ creature }));
      // More of a hidden kind that only the board knows would show its Hit Dice, unless they are hidden too.
      const followsHidden = !book.creatures.exact(creature.name) && sameKind.some((other) => other.hidden);
      const group = checkedGroup(book, {
        creature: withResistance(creature, resistance),
        hidden: hidden ?? followsHidden,
        pieces: [],
      });
      const last = Math.max(0, ...sameKind.flatMap(({ pieces }) => pieces.map(({ number }) => number)));
      added.push({ ...group, pieces: Array.from({ length: count }, (_, place) => ({ number: last + place + 1 })) });
    }
    return {
      deed: { type: 'add', batches: batchesOf(piecesWhere(added, ON_THE_BOARD.has)) },
      encounter: { ...encounter, running: true, board: withGroups(encounter.board, added) },
      touchesHidden: touchesHidden(session, added),
    };
  });

export const editCreatures = (session: Session, { target, resistance, hidden }: GroupOptions): BoardChange =>
  changeEncounter(session, (encounter) => {
    if (resistance === undefined && hidden === undefined) throw new Refusal('Give resistance or hidden to change.');
    requireResistanceAllowed(session.book, resistance);
    const picked = pickFromBoard(session.book, encounter.board, target, ON_THE_BOARD);
    const edited = picked.map(({ group, pieces }) =>
      checkedGroup(session.book, {
        creature: withResistance(group.creature, resistance),
        hidden: hidden ?? group.hidden,
        pieces,
      }),
    );
    return {
      deed: { type: 'edit', batches: batchesOf(picked) },
      encounter: { ...encounter, board: withGroups(withoutPieces(encounter.board, picked), edited) },
      touchesHidden: touchesHidden(session, [...edited, ...picked.map(({ group }) => group)]),
    };
  });

export const removeCreatures = (session: Session, target: string): BoardChange =>
  changeEncounter(session, (encounter) => {
    const picked = pickFromBoard(session.book, encounter.board, target, ON_THE_BOARD);
    const board = withGroups(withoutPieces(encounter.board, picked), []);
    return { deed: { type: 'remove', batches: batchesOf(picked) }, encounter: { ...encounter, board } };
  });

const attack = (session: Session, pick: (board: readonly Group[]) => Picked[]): BoardChange =>
  changeEncounter(session, (encounter) => {
    const picked = pick(encounter.board);
    const broken = piecesWhere(
      picked.map(({ group, pieces }) => ({ ...group, pieces })),
      ({ effect }) => effect?.breaksOnAttack === true,
    );
    if (broken.length === 0) {
      const advice = 'If they are slain, use /encounter remove.';
      throw new Refusal(`An attack does not break that effect under the rules that it was made with. ${advice}`);
    }
    const board = freed(encounter.board, broken);
    return { deed: { type: 'attack', batches: batchesOf(broken) }, encounter: { ...encounter, board } };
  });

export const attackCreatures = (session: Session, target: string): BoardChange =>
  attack(session, (board) => pickFromBoard(session.book, board, target, AFFECTED));

/** For creatures picked from a menu, by their kind's name and their number. */
export const attackPieces = (session: Session, chosen: readonly PieceRef[]): BoardChange =>
  attack(session, (board) =>
    chosen.flatMap(({ name, number }) => {
      const kind = board.filter(({ creature }) => kindOf({ creature }) === kindOf({ creature: { name } }));
      const picked = piecesWhere(kind, (piece) => piece.number === number && AFFECTED.has(piece));
      if (picked.length > 0) return picked;
      throw new Refusal(`${name} #${number} is no longer ${AFFECTED.state}. See /encounter show.`);
    }),
  );

export const nextRound = (session: Session, rounds: number): BoardChange =>
  changeEncounter(session, (encounter) => {
    const round = encounter.round + rounds;
    const back = piecesWhere(encounter.board, ({ effect }) => (effect?.until ?? Number.POSITIVE_INFINITY) <= round);
    const board = freed(encounter.board, back);
    return { deed: { type: 'next', round, batches: batchesOf(back) }, encounter: { ...encounter, round, board } };
  });
