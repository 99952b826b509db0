import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../basics/refusal.js';
import { differences } from '../house/differences.js';
import { checkSize } from '../house/edits.js';
import type { House } from '../model/house.js';
import type { Rulebook } from '../rules/rulebook.js';
import { BUILT_IN_BOOK, readRuleSets, rulebookOf, ruleSetIn } from '../rules/rulebook.js';
import type { Strokes } from '../store/strokes.js';
import type { Session } from './session.js';
import { carryUsesOver } from './uses.js';

/** The house that `/house` changes here: the server's at the common table, else the table's own. */
export const houseHere = ({ store, table }: Session): House => store.houses.of(table.id);

/** The rules that would be in force without this house. */
export const bookBelow = ({ store, origin, isCommonTable }: Session): Rulebook =>
  isCommonTable ? BUILT_IN_BOOK : store.houses.rulebookAt(origin.server.id, origin.server.id);

interface Affected {
  id: string;
  before: Rulebook;
  after: Rulebook;
}

/** This table, then every other that the house here lies under, with its rules before and after. */
function affectedTables(session: Session, house: House): Affected[] {
  const { store, origin, table, book } = session;
  const serverHouse = store.houses.of(origin.server.id);
  const over = (server: House, own: House): Rulebook =>
    rulebookOf([
      ['server', server],
      ['table', own],
    ]);
  if (!session.isCommonTable) return [{ id: table.id, before: book, after: over(serverHouse, house) }];
  const others = store.tables.onServer(origin.server.id).filter(({ id }) => id !== table.id);
  return [
    { id: table.id, before: book, after: rulebookOf([['server', house]]) },
    ...others.map(({ id }) => {
      const own = store.houses.withoutCreatures(id);
      return { id, before: over(serverHouse, own), after: over(house, own) };
    }),
  ];
}

const hasClass = ({ classes }: Rulebook, className: string): boolean => classes.named(className) !== undefined;

/** A table's own game may extend one of the server's, and must not be left without it. */
function requireExtensionsKept({ store, origin, table, isCommonTable }: Session, house: House): void {
  const before = store.houses.of(table.id);
  if (!isCommonTable || isDeepStrictEqual(before.ruleSets, house.ruleSets)) return;
  for (const { id } of store.tables.onServer(origin.server.id)) {
    const own = id === table.id ? undefined : store.houses.of(id);
    if (!own?.ruleSets) continue;
    const [was = [], now = []] = [before, house].map(
      (server) =>
        readRuleSets([
          ['server', server],
          ['table', own],
        ]).unreadable,
    );
    const broken = now.find((each) => !was.includes(each));
    if (broken === undefined) continue;
    throw new Refusal(
      `A rule set of this house is in use: ${broken}, at another table, extends it and would no longer work. Change that first.`,
    );
  }
}

function check(session: Session, house: House): Affected[] {
  checkSize(house);
  requireExtensionsKept(session, house);
  const tables = affectedTables(session, house);
  for (const { id, before, after } of tables) {
    const { rules } = after.settings;
    if (ruleSetIn(before, rules) && !ruleSetIn(after, rules)) {
      const where = id === session.table.id ? 'this table' : 'another table';
      throw new Refusal(
        `The rule set ${rules} is in use: ${where} plays it. Choose another there with /house settings first.`,
      );
    }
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

/** What would change, as lines of before and after, and the rules as they would be. Refuses what saving would. */
export function* previewHouse(session: Session, house: House): Strokes<{ changes: string[]; book: Rulebook }> {
  const book = check(session, house)[0]?.after ?? session.book;
  yield;
  // The bestiary is built when first read, which for a full house is a stroke in itself.
  void book.creatures;
  yield;
  return { changes: differences(session.book, book), book };
}

/** What changed, as lines of before and after, and the rules as they now are. */
export function saveHouse(session: Session, house: House): { changes: string[]; book: Rulebook } {
  const { store, table, origin, now } = session;
  const tables = check(session, house);
  for (const { id, before, after } of tables) carryUsesOver(store, id, before, after, now);
  session.ensureServer();
  store.houses.save(table.id, origin.interactionId, house);
  const book = tables[0]?.after ?? session.book;
  return { changes: differences(session.book, book), book };
}
