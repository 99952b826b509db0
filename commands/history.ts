import { counted } from '../src/basics/words.js';
import { historyCard, historyCsv } from '../src/cards/history.js';
import { privately } from '../src/cards/markdown.js';
import type { Reply } from '../src/cards/reply.js';
import { type Command, handler, type ReactionTo, reaction } from '../src/chat/command.js';
import type { Action } from '../src/model/action.js';
import type { Page } from '../src/store/log.js';
import { controlledById, findCharacter } from '../src/table/characters.js';
import type { Session } from '../src/table/session.js';
import { audienceOf } from '../src/view/audience.js';
import { type ActionView, viewAction } from '../src/view/history.js';
import { OPTIONS } from './shared/options.js';

const PAGE_SIZE = 8;
const MOST_IN_A_FILE = 10_000;
const NEWEST = Number.MAX_SAFE_INTEGER;

interface Place {
  characterId?: number;
  /** Where each page so far began, so that Newer can go back. */
  trail: number[];
}

function sourceOf(session: Session, { characterId }: Place): { title: string; read: (page: Page) => Action[] } {
  const { store, table, origin } = session;
  if (characterId === undefined) {
    return { title: 'History of this channel', read: (page) => store.log.inChannel(table.id, origin.channel.id, page) };
  }
  const { name } = controlledById(session, characterId);
  return { title: `Attempts of ${name}`, read: (page) => store.log.attemptsOf(characterId, page) };
}

const viewsOf = (session: Session, actions: readonly Action[]): ActionView[] => {
  const audience = audienceOf(session, 'private');
  return actions.map((action) => viewAction(session, action, audience));
};

function pageReply(session: Session, place: Place): Reply {
  const { title, read } = sourceOf(session, place);
  const { trail } = place;
  const found = read({ before: trail.at(-1) ?? NEWEST, limit: PAGE_SIZE + 1 });
  if (found.length === 0) return privately(`${title}: nothing has happened yet. Try /turn.`);
  const older = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return {
    ...privately(`${title}, page ${trail.length + 1}.`),
    card: historyCard(title, viewsOf(session, found.slice(0, PAGE_SIZE))),
    controls: [
      ...(trail.length > 0 ? [pageReaction.button('Newer', { ...place, trail: trail.slice(0, -1) })] : []),
      ...(older ? [pageReaction.button('Older', { ...place, trail: [...trail, older.id] })] : []),
    ],
  };
}

function fileReply(session: Session, place: Place): Reply {
  const { title, read } = sourceOf(session, place);
  const found = read({ before: NEWEST, limit: MOST_IN_A_FILE });
  const hasOlder = read({ before: found.at(-1)?.id ?? 0, limit: 1 }).length > 0;
  const entries = counted(found.length, 'entry', 'entries');
  const extent = hasOlder ? `the latest ${entries}, which is all that one file holds` : entries;
  const text = historyCsv(viewsOf(session, found.reverse()));
  return {
    ...pageReply(session, place),
    ...privately(`${title}: the file has ${extent}.`),
    files: [{ name: 'history.csv', text }],
  };
}

const pageReaction: ReactionTo<Place> = reaction({ name: 'history: page', once: false, inPlace: true, run: pageReply });

export const history: Command = {
  handlers: [
    handler({
      path: 'history',
      onlyReads: true,
      description: 'Page through what happened in this channel',
      options: {
        character: { ...OPTIONS.character, description: "Only this character's attempts, in any channel" },
        file: { type: 'boolean', description: 'Attach it as a CSV file' },
      },
      run(session, { character, file }) {
        const place = {
          trail: [],
          ...(character !== undefined && { characterId: findCharacter(session, character).id }),
        };
        return (file ? fileReply : pageReply)(session, place);
      },
    }),
  ],
  reactions: [pageReaction],
};
