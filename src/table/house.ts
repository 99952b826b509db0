import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../basics/refusal.js';
import type { Strokes } from '../basics/strokes.js';
import { differences } from '../house/differences.js';
import { checkOtherNames, checkSize } from '../house/edits.js';
import type { House, HouseRuleSet } from '../model/house.js';
import type { Layers } from '../rules/bestiary.js';
import { baseIdOf } from '../rules/extending.js';
import type { Rulebook } from '../rules/rulebook.js';
import { BUILT_IN_BOOK, readRuleSets, rulebookOf, ruleSetIn, settingsOf } from '../rules/rulebook.js';
import type { Named } from '../text/names.js';
import { Names } from '../text/names.js';
import { carryUsesOver } from './characters/uses.js';
import type { Session } from './session.js';

/** The house that `/house` changes here: the server's at the common table, else the table's own. */
export const houseHere = ({ store, table }: Session): House => store.houses.of(table.id);

/** The rules that would be in force without this house. */
export const bookBelow = ({ store, origin, isCommonTable }: Session): Rulebook =>
  isCommonTable ? BUILT_IN_BOOK : store.houses.rulebookAt(origin.server.id, origin.server.id);

/** A table that the house here lies under. Its games are costly to read, so its books are made only if asked for. */
interface Affected {
  id: string;
  before: Layers;
  after: Layers;
}

/** This table, then every other that the house here lies under. */
function affectedTables({ store, origin, table, isCommonTable }: Session, house: House): [Affected, ...Affected[]] {
  const server = store.houses.of(origin.server.id);
  const over = (below: House, own: House): Layers => [
    ['server', below],
    ['table', own],
  ];
  if (!isCommonTable) {
    return [
      { id: table.id, before: over(server, store.houses.withoutCreatures(table.id)), after: over(server, house) },
    ];
  }
  const others = store.tables.onServer(origin.server.id).filter(({ id }) => id !== table.id);
  return [
    { id: table.id, before: [['server', server]], after: [['server', house]] },
    ...others.map(({ id }) => {
      const own = store.houses.withoutCreatures(id);
      return { id, before: over(server, own), after: over(house, own) };
    }),
  ];
}

const ownGamesIn = (layers: Layers): HouseRuleSet[] => layers.flatMap(([, house]) => house.ruleSets ?? []);

/** `changed` are the games that are not as they were, or are gone. */
function requireGamesKept({ after }: Affected, where: string, changed: ReadonlySet<string>): void {
  const { rules } = settingsOf(after);
  const games = ownGamesIn(after);
  if (changed.has(rules) && !ruleSetIn(BUILT_IN_BOOK, rules) && !games.some(({ id }) => id === rules)) {
    throw new Refusal(
      `The rule set ${rules} is in use: ${where} plays it. Choose another there with /house settings first.`,
    );
  }
  const [broken] = games.some((game) => changed.has(baseIdOf(game) ?? '')) ? readRuleSets(after).unreadable : [];
  if (broken === undefined) return;
  throw new Refusal(
    `A rule set of this house is in use: ${broken}, at ${where}, extends it and would no longer work. Change that first.`,
  );
}

/** `lost` are the classes that this table would lose. Another may have one of them in its own house. */
function requireClassesKept({ store, table }: Session, { id, after }: Affected, lost: Names<Named>): void {
  const users =
    lost.all.length > 0 ? store.characters.atTable(id).filter(({ className }) => lost.named(className)) : [];
  const kept = users.length > 0 ? rulebookOf(after).classes : undefined;
  const user = users.find(({ className }) => !kept?.named(className));
  if (!user) return;
  const who = id === table.id ? user.name : `${user.name}, at another table,`;
  throw new Refusal(`The class ${user.className} is in use: ${who} has it. Change that with /character edit first.`);
}

/** The rules as they would be here, and the tables that they touch. Refuses to take away what one of those uses. */
function check(session: Session, house: House): { book: Rulebook; tables: Affected[] } {
  checkSize(house);
  checkOtherNames(house);
  const tables = affectedTables(session, house);
  const book = rulebookOf(tables[0].after);
  const changed = session.book.ruleSets.filter(
    ({ id, written }) => !isDeepStrictEqual(written, ruleSetIn(book, id)?.written),
  );
  const lost = new Names(session.book.classes.all.filter(({ name }) => !book.classes.named(name)));
  for (const each of tables) {
    requireGamesKept(each, each === tables[0] ? 'this table' : 'another table', new Set(changed.map(({ id }) => id)));
    requireClassesKept(session, each, lost);
  }
  return { book, tables };
}

/** What would change, as lines of before and after, and the rules as they would be. Refuses what saving would. */
export function* previewHouse(session: Session, house: House): Strokes<{ changes: string[]; book: Rulebook }> {
  const { book } = check(session, house);
  yield;
  // The bestiary is built when first read, which for a full house is a stroke in itself.
  void book.creatures;
  yield;
  return { changes: differences(session.book, book), book };
}

/** What changed, as lines of before and after, and the rules as they now are. */
export function saveHouse(session: Session, house: House): { changes: string[]; book: Rulebook } {
  const { store, table, origin, now } = session;
  const { book, tables } = check(session, house);
  for (const { id, before, after } of tables) carryUsesOver(store, id, settingsOf(before), settingsOf(after), now);
  session.ensureServer();
  store.houses.save(table.id, origin.interactionId, house);
  return { changes: differences(session.book, book), book };
}
