import type { Die } from '../engine/dice.js';
import type { Action, Change } from '../model/action.js';
import type { Deed } from '../model/deed.js';
import type { Member, Table } from '../model/table.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { Store } from '../store/store.js';
import { dayStart } from '../text/new-day.js';

export interface Person {
  id: string;
  name: string;
}

interface Caller extends Person {
  isAdmin: boolean;
  roleIds: readonly string[];
}

export interface Channel {
  id: string;
  name?: string | undefined;
  /** Set for a thread or a forum post only. */
  parentId?: string | undefined;
}

/** Who asks, and where. Everything about rights comes from here, afresh for every command and click. */
export interface Origin {
  interactionId: string;
  caller: Caller;
  server: { id: string; type: 'guild' | 'direct' | 'terminal' };
  channel: Channel;
}

/** A direct message is a server of one. */
export const directServerId = (userId: string): string => `direct ${userId}`;

export function tableAt(store: Store, serverId: string, { id, parentId }: Channel): Table {
  const opened = store.tables.linkedTo(serverId, id) ?? (parentId && store.tables.linkedTo(serverId, parentId));
  return opened || { id: serverId, name: null };
}

/** One request at one table. */
export class Session {
  readonly table: Table;
  readonly book: Rulebook;
  readonly gmRoleId: string | null;
  /** The server was taken to have removed the bot, which this request disproves. */
  readonly isServerMarkedRemoved: boolean;
  /** The records written so far, as they were before. */
  readonly changes: Change[] = [];
  #member: Member | undefined;
  #dayStart: number | undefined;
  #recorded: Action | undefined;

  constructor(
    readonly store: Store,
    readonly origin: Origin,
    readonly now: number,
    readonly die: Die,
  ) {
    const serverId = origin.server.id;
    const server = store.servers.find(serverId);
    this.gmRoleId = server?.gmRoleId ?? null;
    this.isServerMarkedRemoved = Boolean(server?.removedAt);
    this.table = tableAt(store, serverId, origin.channel);
    this.book = store.houses.rulebookAt(serverId, this.table.id);
    this.#member = store.members.find(serverId, origin.caller.id);
  }

  get isCommonTable(): boolean {
    return this.table.id === this.origin.server.id;
  }

  get hasGmRole(): boolean {
    const { caller, server } = this.origin;
    // Everyone has the role with the server's own id, though Discord never lists it.
    return this.gmRoleId !== null && (this.gmRoleId === server.id || caller.roleIds.includes(this.gmRoleId));
  }

  get isGm(): boolean {
    if (this.origin.caller.isAdmin) return true;
    if (this.isCommonTable) return this.hasGmRole;
    return this.#member !== undefined && this.store.tables.hasGm(this.table.id, this.#member.id);
  }

  /** Undefined for somebody of whom nothing is stored. */
  get memberId(): number | undefined {
    return this.#member?.id;
  }

  /** When the clock last refilled uses; 0 if it never does. */
  get dayStart(): number {
    this.#dayStart ??= dayStart(this.book.settings['new-day'], this.now);
    return this.#dayStart;
  }

  /** Stores the server, which is needed before anything else of it can be. */
  ensureServer(): void {
    const { server } = this.origin;
    this.store.servers.ensure(server.id, server.type === 'guild');
  }

  /** Stores a person, by default the caller, who is about to own or do something. */
  enrol(person: Person = this.origin.caller): number {
    const isCaller = person.id === this.origin.caller.id;
    if (isCaller && this.#member?.name === person.name) return this.#member.id;
    this.ensureServer();
    const member = this.store.members.save(this.origin.server.id, person.id, person.name);
    if (isCaller) this.#member = member;
    return member.id;
  }

  /** Logs what this request did. An action that can be undone takes the changes with it. */
  record(deed: Deed, characterIds: number[], undo: 'undoable' | 'final'): Action {
    const { interactionId, channel } = this.origin;
    const action = { channelId: channel.id, interactionId, memberId: this.enrol(), at: this.now, deed };
    const changes = undo === 'undoable' ? this.changes : undefined;
    this.#recorded = this.store.log.append(this.table.id, action, characterIds, changes);
    return this.#recorded;
  }

  get recorded(): Action | undefined {
    return this.#recorded;
  }
}
