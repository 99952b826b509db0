import { LIMITS } from '../basics/limits.js';
import { Refusal } from '../basics/refusal.js';
import { clip } from '../basics/words.js';
import type { Character } from '../model/character.js';
import type { Table } from '../model/table.js';
import { readName } from '../text/names.js';
import { freeName } from './characters.js';
import { requireAdmin, requireGm } from './rights.js';
import { type Channel, type Person, type Session, tableAt } from './session.js';
import { carryUsesOver } from './uses.js';

export interface Move {
  character: Character;
  /** At the common table, where the old name may be taken. */
  name: string;
}

function requireServer({ origin }: Session): void {
  if (origin.server.type === 'direct')
    throw new Refusal('A direct message is already your own table. Use /table on a server.');
}

export function requireOpenedTableGm(session: Session, what: string): void {
  requireServer(session);
  if (session.isCommonTable) {
    const advice = 'Its GMs are set with /table gm role, and /table open makes a table of its own here.';
    throw new Refusal(`This channel is at the common table, so you cannot ${what}. ${advice}`);
  }
  requireGm(session, what);
}

/** A thread of an opened table can be taken from it only by somebody who is a GM there. */
function requireFreeToOpen(session: Session, channel: Channel): void {
  const { store, origin, memberId } = session;
  if (!session.hasGmRole) requireAdmin(session, 'give a channel to a table, or somebody with the GM role');
  const current = tableAt(store, origin.server.id, channel);
  if (current.id === origin.server.id) return;
  const isGmThere = origin.caller.isAdmin || (memberId !== undefined && store.tables.hasGm(current.id, memberId));
  if (isGmThere && !store.tables.linkedTo(origin.server.id, channel.id)) return;
  throw new Refusal('That channel already belongs to an opened table. Its GM can /table unlink it or /table close.');
}

export function openTable(session: Session, typedName: string | undefined, gm: Person): Table {
  requireServer(session);
  const { store, origin } = session;
  requireFreeToOpen(session, origin.channel);
  const name = readName(typedName ?? clip(origin.channel.name ?? 'New table', LIMITS.nameLength));
  const table = { id: origin.interactionId, name };
  const gmId = session.enrol(gm);
  store.tables.open(origin.server.id, table);
  store.tables.link(origin.server.id, origin.channel.id, table.id);
  store.tables.addGm(table.id, gmId);
  return table;
}

export function linkChannel(session: Session, channel: Channel): void {
  requireOpenedTableGm(session, 'link a channel');
  requireFreeToOpen(session, channel);
  session.store.tables.link(session.origin.server.id, channel.id, session.table.id);
}

export function unlinkChannel(session: Session, channel: Channel): void {
  requireOpenedTableGm(session, 'unlink a channel');
  const channelIds = session.store.tables.channelIds(session.table.id);
  if (!channelIds.includes(channel.id)) throw new Refusal('That channel is not linked to this table. See /table show.');
  if (channelIds.length === 1)
    throw new Refusal("That is this table's only channel. Link another first, or /table close.");
  session.store.tables.unlink(session.origin.server.id, channel.id);
}

export function addGm(session: Session, person: Person): void {
  requireOpenedTableGm(session, 'add a GM');
  const memberId = session.enrol(person);
  if (session.store.tables.hasGm(session.table.id, memberId)) throw new Refusal(`${person.name} is already a GM here.`);
  session.store.tables.addGm(session.table.id, memberId);
}

export function removeGm(session: Session, person: Person): void {
  requireOpenedTableGm(session, 'remove a GM');
  const { store, table, origin } = session;
  const member = store.members.find(origin.server.id, person.id);
  if (!member || !store.tables.hasGm(table.id, member.id)) {
    throw new Refusal(`${person.name} is not one of this table's named GMs. See /table show.`);
  }
  store.tables.removeGm(table.id, member.id);
}

export function setGmRole(session: Session, roleId: string | undefined): void {
  requireServer(session);
  requireAdmin(session, "set the server's GM role");
  session.ensureServer();
  session.store.servers.setGmRole(session.origin.server.id, roleId ?? null);
}

/** Moves the characters and their history to the common table, and deletes the rest. */
export function closeTable(session: Session): Move[] {
  const { store, table, book, now } = session;
  const commonId = session.origin.server.id;
  const characters = store.characters.atTable(table.id);
  carryUsesOver(store, table.id, book, store.houses.rulebookAt(commonId, commonId), now);
  // Those whose names are free go first, so that a new name cannot take one of theirs.
  const clashes = (character: Character): number => Number(Boolean(store.characters.byName(commonId, character.name)));
  const moves = characters
    .sort((a, b) => clashes(a) - clashes(b))
    .map((character) => {
      const name = freeName(session, commonId, character.name);
      store.characters.update(commonId, character.id, { ...character, name });
      return { character, name };
    });
  store.log.moveAll(table.id, commonId);
  store.tables.delete(table.id);
  return moves;
}
