import { counted } from '../src/basics/words.js';
import { historyRow } from '../src/cards/history.js';
import { privately } from '../src/cards/markdown.js';
import { type Command, handler, reaction } from '../src/chat/command.js';
import { forgetPerson } from '../src/table/retention.js';
import { type Holding, viewHoldings, viewOwnActions } from '../src/view/privacy.js';
import { confirmation } from './shared/prompts.js';

const charactersIn = (holdings: readonly Holding[]): string =>
  counted(holdings.flatMap(({ characters }) => characters).length, 'character');

const deleteReaction = reaction<null>({
  name: 'privacy: delete',
  once: true,
  inPlace: true,
  run(session) {
    const characters = charactersIn(viewHoldings(session));
    forgetPerson(session.store, session.origin.caller.id);
    return privately(`Done: ${characters} deleted, and your name and id are out of the history at every table.`);
  },
});

export const privacy: Command = {
  groups: { privacy: 'See or delete what the bot keeps about you' },
  handlers: [
    handler({
      path: 'privacy export',
      onlyReads: true,
      description: 'Get a file of what the bot keeps about you, at every table',
      options: {},
      run(session) {
        const holdings = viewHoldings(session);
        const tables = holdings.map((holding) => ({
          server: holding.serverId,
          table: holding.table.name ?? 'common',
          yourName: holding.member.name,
          youAreItsGm: holding.isGm,
          characters: holding.characters.map(({ name, level, className, symbol, spent }) => ({
            name,
            level,
            class: className,
            symbol,
            usesSpent: spent,
          })),
          history: viewOwnActions(session, holding).map(historyRow),
        }));
        const text = JSON.stringify({ userId: session.origin.caller.id, tables }, null, 1);
        return {
          ...privately(`Here is what I keep about you, with ${charactersIn(holdings)}. /privacy delete removes it.`),
          files: [{ name: 'my-data.json', text }],
        };
      },
    }),
    handler({
      path: 'privacy delete',
      onlyReads: true,
      description: 'Delete your characters and take your name out of history, at every table (asks first)',
      options: {},
      run: (session) =>
        confirmation(
          privately(
            `Delete your ${charactersIn(viewHoldings(session))} on every server, take your name and id out of the history, ` +
              'and end your place as a GM of any opened table? This cannot be undone.',
          ),
          deleteReaction.button('Delete my data', null, 'danger'),
        ),
    }),
  ],
  reactions: [deleteReaction],
};
