// Rewrites every column of JSON that version 1 stored. Only this folder knows those shapes.

import { LIMITS } from '../../../basics/limits.js';
import type { Change } from '../../../model/action.js';
import type { Uses } from '../../../model/character.js';
import type { Deed } from '../../../model/deed.js';
import type { Gathering } from '../../../model/gathering.js';
import { hiddenKindsOn } from '../../../secrecy/figures.js';
import { changesFormat, encounterFormat } from '../../formats/boards.js';
import type { UnwordedDeed } from '../../formats/deeds.js';
import { deedFormat } from '../../formats/deeds.js';
import { toJson } from '../../formats/format.js';
import { houseFormat } from '../../formats/houses.js';
import { callsFormat, gatheringFormat } from '../../formats/others.js';
import type { Sql } from '../../sql.js';
import { Wordings } from '../../wordings.js';
import type { OldAttempt } from './attempts.js';
import { attemptOf } from './attempts.js';
import type { OldEncounter, OldHouse } from './boards.js';
import { encounterOf, houseOf } from './boards.js';
import type { OldCall } from './calls.js';
import { callOf } from './calls.js';

const ROWS_AT_ONCE = 100;

type OldChange =
  | { record: 'uses'; characterId: number; before: Uses }
  | {
      record: 'try';
      characterId: number;
      encounterId: string;
      before?: { round: number; succeeded: boolean; version: string };
    }
  | { record: 'encounter'; channelId: string; before?: OldEncounter };

/** The other entries differ from deeds only in the name of their tag. */
const deedOf = (old: OldAttempt | { kind: Exclude<Deed['type'], 'attempt'> }): Deed =>
  old.kind === 'attempt' ? attemptOf(old) : ({ batches: [], ...old, type: old.kind } as Deed);

function changeOf(old: OldChange, deed: Deed): Change {
  if (old.record === 'uses') {
    // It kept uses that the clock had already given back. An attempt's card says how many were truly spent.
    const uses = deed.type === 'attempt' ? deed.clerics.find(({ id }) => id === old.characterId)?.uses : undefined;
    const hadLapsed = uses !== undefined && uses.of - uses.left === 1 && old.before.spent > 0;
    return {
      type: 'uses',
      characterId: old.characterId,
      before: hadLapsed ? { ...old.before, spent: 0, version: '' } : old.before,
    };
  }
  if (old.record === 'try') {
    const { characterId, encounterId, before } = old;
    const tries =
      before &&
      ({ spent: 1, round: before.round, success: before.succeeded ? 'all' : 'none', version: before.version } as const);
    return { type: 'tries', characterId, encounterId, ...(tries && { before: tries }) };
  }
  // It kept the whole board, which as a patch takes the place of however many groups there are.
  const { board = [], ...before } = old.before ? encounterOf(old.before) : {};
  const patch = { splice: { at: 0, length: LIMITS.creatures, groups: board }, states: [] };
  return { type: 'encounter', channelId: old.channelId, patch, ...('id' in before && { before }) };
}

/** A few at a time, since there may be millions, and none can be written while a query is open. */
function* rowsOf<Row>(sql: Sql, from: string): Generator<Row & { place: number }> {
  for (let after = 0; ; ) {
    const rows = sql.rows<Row & { place: number }>(
      `SELECT rowid AS place, * FROM ${from} WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`,
      after,
    );
    yield* rows;
    if (rows.length < ROWS_AT_ONCE) return;
    after = rows.at(-1)?.place ?? 0;
  }
}

function rewrite<Column extends string>(sql: Sql, from: string, column: Column, convert: (old: never) => string): void {
  for (const row of rowsOf<Record<Column, string>>(sql, from)) {
    sql.run(`UPDATE ${from} SET ${column} = ? WHERE rowid = ?`, convert(JSON.parse(row[column]) as never), row.place);
  }
}

export function convertRows(sql: Sql): void {
  const wordings = new Wordings(sql);
  for (const row of rowsOf<{ deed: string; changes: string | null }>(sql, 'actions')) {
    const deed = deedOf(JSON.parse(row.deed));
    const changes =
      row.changes &&
      toJson(
        changesFormat,
        JSON.parse(row.changes).map((change: OldChange) => changeOf(change, deed)),
      );
    const wordingId = deed.type === 'attempt' ? wordings.idOf(deed.wording, null) : null;
    sql.run(
      'UPDATE actions SET deed = ?, changes = ?, wording_id = ? WHERE id = ?',
      toJson(deedFormat, deed as UnwordedDeed),
      changes,
      wordingId,
      row.place,
    );
  }
  for (const row of rowsOf<{ table_id: string; channel_id: string; encounter: string }>(sql, 'encounters')) {
    const encounter = encounterOf(JSON.parse(row.encounter));
    sql.run('UPDATE encounters SET encounter = ? WHERE rowid = ?', toJson(encounterFormat, encounter), row.place);
    for (const kind of hiddenKindsOn(encounter.board))
      sql.run('INSERT INTO hidden_kinds VALUES (?, ?, ?)', row.table_id, row.channel_id, kind);
  }
  rewrite(sql, 'houses', 'house', (old: OldHouse) => toJson(houseFormat, houseOf(old)));
  rewrite(sql, 'gatherings', 'gathering', (old: Gathering) => toJson(gatheringFormat, old));
  rewrite(sql, 'controls', 'calls', (old: OldCall[]) => toJson(callsFormat, old.map(callOf)));
}
