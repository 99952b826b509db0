import { eventPhrase } from '../src/cards/history.js';
import { escaped } from '../src/cards/markdown.js';
import { COLORS } from '../src/cards/reply.js';
import { type Command, handler } from '../src/chat/command.js';
import { undoLatest } from '../src/table/undo.js';
import { viewEvent } from '../src/view/history.js';

export const undo: Command = {
  handlers: [
    handler({
      path: 'undo',
      description: "Take back this channel's latest turn, combine, rest or board change",
      options: {},
      run(session) {
        const what = escaped(eventPhrase(viewEvent(session, undoLatest(session), 'players')));
        return {
          content: `${escaped(session.origin.caller.name)} undid this: ${what}.`,
          card: {
            title: 'Undone',
            description: `~~${what}~~\nUses and the board are as they were before it. It stays in \`/history\`.`,
            color: COLORS.warning,
          },
        };
      },
    }),
  ],
};
