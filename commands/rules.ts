import { rulesReply } from '../src/cards/rules.js';
import { type Command, handler } from '../src/chat/command.js';
import { findClass, underRules } from '../src/rules/rulebook.js';
import { defaultCharacter } from '../src/table/characters.js';
import { audienceOf } from '../src/view/audience.js';
import { viewRules } from '../src/view/rules.js';
import { OPTIONS } from './shared/options.js';

export const rules: Command = {
  handlers: [
    handler({
      path: 'rules',
      onlyReads: true,
      description: 'Explain the rules in force, with their table',
      options: { rules: OPTIONS.rules },
      run(session, values) {
        const book = underRules(session.book, values.rules);
        const own = defaultCharacter(session);
        const clericClass = (own && book.classes.exact(own.className)) ?? findClass(book);
        return rulesReply(viewRules(book, clericClass, own?.level ?? 1, audienceOf(session, 'private')));
      },
    }),
  ],
};
