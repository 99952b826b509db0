import type { Layers } from '../house/bestiary.js';
import { differences } from '../house/differences.js';
import { checkSize, type House } from '../house/house.js';
import { type Rulebook, rulebookOf } from '../house/rulebook.js';
import { nameKey } from '../text/names.js';
import { Refusal } from '../text/refusal.js';
import type { Session } from './session.js';
import { carryUsesOver } from './uses.js';

const layersOf = ({ store, origin }: Session, tableId: string): Layers =>
  store.houses.layersAt(origin.server.id, tableId);

/** The house that `/house` changes here: the server's at the common table, else the table's own. */
export const houseHere = ({ store, table }: Session): House => store.houses.of(table.id);

/** The rules that would be in force without this house. */
export const bookBelow = (session: Session): Rulebook => rulebookOf(layersOf(session, session.table.id).slice(0, -1));

/** The rules at `tableId` if the house here were `house`. */
function bookWith(session: Session, tableId: string, house: House): Rulebook {
  const changed = session.isCommonTable ? 'server' : 'table';
  return rulebookOf(layersOf(session, tableId).map(([layer, stored]) => [layer, layer === changed ? house : stored]));
}

/** Every table that the house here lies under, with its rules before and after. */
function affectedTables(session: Session, house: House): { id: string; before: Rulebook; after: Rulebook }[] {
  const { store, origin, table } = session;
  const others = session.isCommonTable
    ? store.tables.onServer(origin.server.id).filter(({ id }) => id !== table.id)
    : [];
  const here = bookWith(session, table.id, house);
  return [table, ...others].map(({ id }) => ({
    id,
    before: store.houses.rulebookAt(origin.server.id, id),
    after: id === table.id || !store.houses.versionOf(id) ? here : bookWith(session, id, house),
  }));
}

const hasClass = ({ classes }: Rulebook, className: string): boolean =>
  nameKey(classes.exact(className)?.name ?? '') === nameKey(className);

function check(session: Session, house: House): ReturnType<typeof affectedTables> {
  checkSize(house);
  const tables = affectedTables(session, house);
  for (const { id, before, after } of tables) {
    if (before.classes.all.every(({ name }) => hasClass(after, name))) continue;
    const user = session.store.characters
      .atTable(id)
      .find(({ className }) => hasClass(before, className) && !hasClass(after, className));
    if (!user) continue;
    const who = id === session.table.id ? user.name : `${user.name}, at another table,`;
    throw new Refusal(`The class ${user.className} is in use: ${who} has it. Change that with /character edit first.`);
  }
  return tables;
}

/** What would change, as lines of before and after. Refuses what saving would. */
export function previewHouse(session: Session, house: House): string[] {
  return differences(session.book, check(session, house)[0]?.after ?? session.book);
}

/** What changed, as lines of before and after. */
export function saveHouse(session: Session, house: House): string[] {
  const { store, table, origin, now } = session;
  const tables = check(session, house);
  for (const { id, before, after } of tables) {
    if (before.settings['new-day'] === after.settings['new-day']) continue;
    carryUsesOver(store, store.characters.atTable(id), before, after, now);
  }
  session.ensureServer();
  store.houses.save(table.id, origin.interactionId, house);
  return differences(session.book, tables[0]?.after ?? session.book);
}
