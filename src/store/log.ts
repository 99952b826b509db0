import type { Action, Change, Status } from '../model/action.js';
import type { Deed } from '../model/deed.js';
import type { Sql } from './sql.js';

export interface Page {
  /** Only actions with a lower id. */
  before: number;
  limit: number;
}

type Row = Omit<Action, 'deed'> & { deed: string };

const SELECT = `SELECT id, channel_id AS channelId, interaction_id AS interactionId, member_id AS memberId,
  at, status, entry AS deed FROM actions`;
// A character who was brought to another table may have left some actions behind, which are no business of that table.
const OF_CHARACTER = `${SELECT} JOIN character_actions ON action_id = id
  WHERE character_id = ? AND table_id = (SELECT table_id FROM characters WHERE id = character_id)`;

const BY_ID = `${SELECT} WHERE id = ?`;
const IN_CHANNEL = `${SELECT} WHERE table_id = ? AND channel_id = ? AND id < ?
  UNION ALL ${SELECT} WHERE table_id = ? AND parent_id = ? AND id < ? ORDER BY id DESC LIMIT ?`;
const UNDOABLE = `${SELECT} WHERE table_id = ? AND channel_id = ? AND changes IS NOT NULL ORDER BY id DESC LIMIT 1`;
const ATTEMPTS = `${OF_CHARACTER} AND part != 'news' AND action_id < ? ORDER BY action_id DESC LIMIT ?`;
const LAST_CARD = `${OF_CHARACTER} AND part = 'card' AND status = 'stands' ORDER BY action_id DESC LIMIT 1`;
const SINCE_LAST_CARD = `${OF_CHARACTER} AND part = 'news' AND status = 'stands' AND action_id > coalesce((
    SELECT action_id FROM character_actions WHERE character_id = ? AND part = 'card' ORDER BY action_id DESC LIMIT 1
  ), 0) ORDER BY action_id`;

/** In characters: room for 10,000 ordinary entries. */
const MOST_READ_AT_ONCE = 10_000_000;

const MOVED_AT_ONCE = 50;

const parsed = (row: Row): Action => ({ ...row, deed: JSON.parse(row.deed) });

/** What an deed is to the characters in it: a card that all saw, one that they did not, or news for their next card. */
const partOf = (deed: Deed): string => (deed.type !== 'attempt' ? 'news' : deed.secret ? 'unshown' : 'card');

/** Everything that happened, newest first unless a method says otherwise. */
export class Log {
  constructor(private readonly sql: Sql) {}

  append(tableId: string, action: Omit<Action, 'id' | 'status'>, characterIds: number[], changes?: Change[]): Action {
    const { channelId, interactionId, memberId, at, deed } = action;
    const id = this.sql.insert(
      `INSERT INTO actions (table_id, channel_id, interaction_id, member_id, at, entry, changes)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      ...[tableId, channelId, interactionId, memberId, at, JSON.stringify(deed)],
      changes ? JSON.stringify(changes) : null,
    );
    for (const characterId of characterIds) {
      this.sql.run('INSERT INTO character_actions VALUES (?, ?, ?)', characterId, id, partOf(deed));
    }
    return { ...action, id, status: 'stands' };
  }

  #one(query: string, ...values: (string | number)[]): Action | undefined {
    const row = this.sql.row<Row>(query, ...values);
    return row && parsed(row);
  }

  /** May give fewer than the query's limit, where the entries are very large. */
  #many(query: string, ...values: (string | number)[]): Action[] {
    const actions: Action[] = [];
    let size = 0;
    for (const row of this.sql.each<Row>(query, ...values)) {
      actions.push(parsed(row));
      size += row.deed.length;
      if (size > MOST_READ_AT_ONCE) break;
    }
    return actions;
  }

  byId(id: number): Action | undefined {
    return this.#one(BY_ID, id);
  }

  latestUndoable(tableId: string, channelId: string): Action | undefined {
    return this.#one(UNDOABLE, tableId, channelId);
  }

  lastCardOf(characterId: number): Action | undefined {
    return this.#one(LAST_CARD, characterId);
  }

  /** With its public threads. */
  inChannel(tableId: string, channelId: string, { before, limit }: Page): Action[] {
    return this.#many(IN_CHANNEL, tableId, channelId, before, tableId, channelId, before, limit);
  }

  attemptsOf(characterId: number, { before, limit }: Page): Action[] {
    return this.#many(ATTEMPTS, characterId, before, limit);
  }

  /** Oldest first. */
  newsOf(characterId: number): Action[] {
    return this.#many(SINCE_LAST_CARD, characterId, characterId);
  }

  changesOf(id: number): Change[] | undefined {
    return this.sql.json('SELECT changes FROM actions WHERE id = ? AND changes IS NOT NULL', id);
  }

  markTakenBack(id: number, status: Exclude<Status, 'stands'>, characterIds: number[]): void {
    this.sql.run('UPDATE actions SET status = ?, changes = NULL WHERE id = ?', status, id);
    if (status !== 'unseen') return;
    for (const characterId of characterIds) {
      this.sql.run(
        `UPDATE character_actions SET part = 'unshown' WHERE character_id = ? AND action_id = ? AND part = 'card'`,
        characterId,
        id,
      );
    }
  }

  /** Has the history of a thread's channel include this action too. */
  showInParent(id: number, parentId: string): void {
    this.sql.run('UPDATE actions SET parent_id = ? WHERE id = ?', parentId, id);
  }

  /** It can still be undone, if what it changed moves with it. */
  move(id: number, toTableId: string): void {
    this.sql.run('UPDATE actions SET table_id = ? WHERE id = ?', toTableId, id);
  }

  /** False once none is left. Moved actions can no longer be undone: the board that they changed stays behind. */
  moveSome(fromTableId: string, toTableId: string): boolean {
    const update = `UPDATE actions SET table_id = ?, changes = NULL WHERE table_id = ? LIMIT ${MOVED_AT_ONCE}`;
    return this.sql.run(update, toTableId, fromTableId).changes === MOVED_AT_ONCE;
  }
}
