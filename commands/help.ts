import { bold, escaped } from '../src/cards/markdown.js';
import { COLORS, field } from '../src/cards/reply.js';
import { type Command, handler } from '../src/chat/command.js';

export const help: Command = {
  handlers: [
    handler({
      path: 'help',
      onlyReads: true,
      description: 'How to make your first roll, and what else there is',
      options: {},
      run: ({ book }) => ({
        content: 'For your first roll, type `/turn target:6 skeletons level:4`.',
        isPrivate: true,
        card: {
          title: 'Turn Undead',
          description:
            "I roll a cleric's attempt to turn undead, show what it means, and keep count of their uses. " +
            'Your first `/turn` makes your cleric at the level you give. After that, the target is enough.',
          color: COLORS.information,
          fields: [
            ...field('Targets', [
              '`vampire` · `6 skeletons` · `a wight and 2d4 ghouls` · `8 HD` · `all` for the board · a pasted stat line',
            ]),
            ...field('Players', [
              '`/odds` shows your chance before you spend a use',
              '`/rest` brings uses back, and `/undo` takes a slip back',
              '`/character` names your cleric, levels them up, or makes another',
              '`/combine` calls other clerics to join their faith to yours',
              '`/rules` explains the numbers, and `/history` shows what happened',
            ]),
            ...field('GMs', [
              '`/encounter add` puts creatures on a board that tracks who is turned, and for how long',
              '`/encounter prepare` keeps a fight ready, with its surprises',
              '`/table open` gives a channel a campaign of its own',
            ]),
            ...field('Admins', [
              '`/table gm role` says who is a GM',
              '`/house` sets resistance, creatures and classes',
            ]),
            ...field('Games', [
              book.ruleSets
                .map(({ id }) => (id === book.settings.rules ? `${bold(id)} (played here)` : escaped(id)))
                .join(' · '),
              '`/rules` shows any of them, and `/house settings` chooses one',
            ]),
            ...field('Your data', [
              'I keep your Discord id and name, your characters and your rolls, for this game alone. ' +
                '`/privacy export` shows it all, and `/privacy delete` removes it.',
            ]),
          ],
        },
      }),
    }),
  ],
};
