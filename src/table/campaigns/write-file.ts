// A table as a campaign file.

import type { Chunks } from '../../basics/chunks.js';
import { houseFields, yamlText } from '../../house/files/write-yaml.js';
import { withoutLostStats } from '../../house/lost-stats.js';
import { overlaid } from '../../house/overlay.js';
import { t } from '../../messages/message.js';
import { usesSince } from '../../model/character.js';
import { EMPTY_HOUSE, type House } from '../../model/house.js';
import { DEFAULT_RULES } from '../../rules/built-in.js';
import { Rulebook, ruleSetIn } from '../../rules/rulebook.js';
import { SETTING_NAMES } from '../../rules/settings.js';
import { spentToday } from '../characters/uses.js';
import { followersOf } from '../commanded/places.js';
import { survivorsOf } from '../encounters/survivors.js';
import { houseHere } from '../house.js';
import { requireGm } from '../rights.js';
import type { Session } from '../session.js';
import { characterFields } from './characters.js';
import { roomFields } from './rooms.js';

export const CAMPAIGN_FORMAT = 1;

export const requireMayMoveCampaign = (session: Session): void => requireGm(session, t('rights.gm.campaign'));

/**
 * The table's house, merged with what it inherits. It always names its game, or the importing server's game would be
 * used.
 */
function wholeHouse(session: Session): House {
  const { store, origin, table, book, isCommonTable } = session;
  const own = houseHere(session);
  const house = isCommonTable ? own : overlaid(store.houses.inheritedBy(origin.server.id, table.id), own);
  const set = SETTING_NAMES.filter((name) => name === 'rules' || name in house.settings);
  const settings = Object.fromEntries(set.map((name) => [name, book.settings[name]]));
  return withoutLostStats({ ...house, settings }, book);
}

/**
 * A rulebook that reads only English, so that a part in another language is rewritten and anybody can import it. It
 * falls back on the default game, so that a table whose game no longer exists can still be exported and closed.
 */
export const bookForFiles = ({ book }: Session): Rulebook =>
  new Rulebook(book, (ruleSetIn(book, book.settings.rules) ?? DEFAULT_RULES).id);

type Write = (text: string) => Chunks;

const CREATURES_IN_A_CHUNK = 100;

const indented = (yaml: string): string => yaml.replace(/^(?=.)/gm, '  ');

function* writeHouse(session: Session, write: Write): Chunks {
  const { creatures, ...rest } = wholeHouse(session);
  const rules = ruleSetIn(session.book, session.book.settings.rules);
  const textOf = (part: Partial<House>): string => indented(yamlText(houseFields({ ...EMPTY_HOUSE, ...part }, rules)));
  yield* write(textOf(rest));
  for (let start = 0; start < creatures.length; start += CREATURES_IN_A_CHUNK) {
    const text = textOf({ creatures: creatures.slice(start, start + CREATURES_IN_A_CHUNK) });
    // Only the first chunk keeps the heading.
    yield* write(start === 0 ? text : text.slice(text.indexOf('\n') + 1));
  }
}

/** Makes a writer for the entries of one section. The heading is written with the first entry. */
function sectionWriter(write: Write, heading: string): (name: string, fields: unknown) => Chunks {
  let start = `\n${heading}:\n`;
  return function* (name, fields) {
    yield* write(start + indented(yamlText(new Map([[name, fields]]))));
    start = '';
  };
}

function* writeCharacters(session: Session, write: Write): Chunks {
  const { store, table } = session;
  const book = bookForFiles(session);
  const writeEntry = sectionWriter(write, 'characters');
  for (const { id, userId, name } of store.members.playersAt(table.id)) {
    const chosenId = store.characters.chosenId(table.id, id);
    for (const sheet of store.characters.ofMember(table.id, id)) {
      const owner = { playerName: name, playerId: userId, isChosen: sheet.id === chosenId };
      const { spentEffects = [], needsPenance } = usesSince(session.dayStart, sheet);
      const uses = { spent: spentToday(session, sheet, book), spentEffects, needsPenance };
      const commanded = followersOf(store, table.id, sheet.id, session.dayStart);
      yield* writeEntry(sheet.name, characterFields(book, { sheet, ...owner, ...uses, commanded }));
    }
  }
}

/** A full house's bestiary and its two indexes take too long to build within one time slice, so each gets its own. */
function* indexBestiary(book: Rulebook): Chunks {
  const { bestiary } = book;
  yield;
  bestiary.named('');
  yield;
  bestiary.exact('');
  yield;
}

function* writeRooms(session: Session, write: Write): Chunks {
  const { store, table } = session;
  const book = bookForFiles(session);
  const writeEntry = sectionWriter(write, 'rooms');
  const rooms = store.rooms.atTable(table.id);
  if (rooms.length > 0) yield* indexBestiary(book);
  for (const { id } of rooms) {
    const room = store.rooms.byId(table.id, id);
    if (!room) continue;
    const left = { ...room, survivors: survivorsOf(session, room) };
    yield* writeEntry(room.name, yield* roomFields(book, left, (each) => store.characters.nameOf(each)));
  }
}

/** Gives the text to `write` a piece at a time. */
export function* writeCampaign(session: Session, write: Write): Chunks {
  requireMayMoveCampaign(session);
  const guide = t('campaign.guide').format(session.language).replace(/^/gm, '# ');
  yield* write(`${guide}\n\nformat: ${CAMPAIGN_FORMAT}\n\nhouse:\n`);
  yield* writeHouse(session, write);
  yield* writeCharacters(session, write);
  yield* writeRooms(session, write);
}
