// What becomes of commanded creatures when their cleric, their board or their table changes hands.

import type { Character } from '../../model/character.js';
import { type Group, masterOf } from '../../model/encounter.js';
import {
  asPlayersKnew,
  type BookChange,
  haveSecrets,
  knownCommanded,
  meetsSecret,
  piecesWithSecrets,
} from '../../secrecy/commanded.js';
import { charactersFor } from '../../secrecy/villains.js';
import { mergedGroups, numberedAfter, pieceCount, piecesWhere, withoutPieces } from '../encounters/board.js';
import type { Session } from '../session.js';
import { groupsIn } from './commanded.js';
import { offBoardOf, offBoardPlace, onBoards, saveOffBoard, withOnlyCommand } from './places.js';

/** Gives each cleric the creatures that follow them, unless `stays` is true of that cleric's id. Returns the rest. */
function sendToClerics(session: Session, groups: readonly Group[], stays: (id: number) => boolean): Group[] {
  const masters = new Set(groups.flatMap(({ pieces }) => pieces.flatMap((piece) => masterOf(piece) ?? [])));
  const leaving = [...masters]
    .filter((id) => session.store.characters.nameOf(id) !== undefined && !stays(id))
    .flatMap((id) => {
      const theirs = piecesWhere(groups, (piece) => masterOf(piece) === id);
      saveOffBoard(session, id, [...offBoardOf(session, id), ...withOnlyCommand(theirs)]);
      return theirs;
    });
  return mergedGroups(withoutPieces(groups, leaving));
}

/**
 * Call this after characters or boards have changed tables. A creature whose cleric is now at another table leaves its
 * board and goes with the cleric.
 */
export function returnToClerics(session: Session, tableId: string, channelIds: Iterable<string>): void {
  const { store, origin } = session;
  const version = origin.interactionId;

  /** The groups that stay, or undefined if no creature leaves. */
  function staying(groups: readonly Group[] = []): Group[] | undefined {
    const rest = sendToClerics(session, groups, (id) => store.characters.byId(tableId, id) !== undefined);
    return pieceCount(rest) < pieceCount(groups) ? rest : undefined;
  }

  for (const channelId of channelIds) {
    const encounter = store.encounters.at(tableId, channelId);
    const board = staying(encounter?.board);
    if (encounter && board) store.encounters.save(tableId, channelId, { ...encounter, board, version });
    const groups = staying(store.encounters.lurkersAt(tableId, channelId)?.groups);
    if (groups) store.encounters.saveLurkers(tableId, channelId, { groups, version });
  }
}

/**
 * Removes the old GMs' secrets from these characters' off-board creatures. Returns the characters for whom players can
 * see the change.
 */
export function stripSecrets(session: Session, characters: readonly Character[], books: BookChange): Character[] {
  return charactersFor('players', characters).filter(({ id }) => {
    const groups = offBoardOf(session, id);
    if (!haveSecrets(books.from, groups) && !groups.some((group) => meetsSecret(books.to, group))) return false;
    // No action logs this change, so it bypasses `saveOffBoard`, which would work out an undo for nothing.
    const known = numberedAfter([], mergedGroups(asPlayersKnew(books, groups)));
    session.store.commanded.save(id, { version: session.origin.interactionId, groups: known });
    return haveSecrets(books.from, knownCommanded('players', groups));
  });
}

/**
 * The players' characters whose commanded creatures have secrets. Ignores the channels in `movingBoards`, whose boards
 * move unchanged.
 */
export function mastersOfSecrets(
  session: Session,
  characters: readonly Character[],
  movingBoards: ReadonlySet<string> = new Set(),
): Character[] {
  const players = charactersFor('players', characters);
  const ids = players.map(({ id }) => id);
  const places = [...ids.map((id) => offBoardPlace(session, id)), ...onBoards(session, ids)];
  const groups = groupsIn(places.filter(({ channelId = '' }) => !movingBoards.has(channelId)));
  const masters = new Set(groups.flatMap((group) => piecesWithSecrets(session.book, group)).map(masterOf));
  return players.filter(({ id }) => masters.has(id));
}
