import { Refusal } from '../src/basics/refusal.js';
import { oddsReply, prospectsReply } from '../src/cards/odds.js';
import { type Command, handler } from '../src/chat/command.js';
import type { Values } from '../src/chat/options.js';
import { findClass, underRules } from '../src/rules/rulebook.js';
import { readIntent, takeAim } from '../src/table/aim.js';
import { defaultCharacter } from '../src/table/characters.js';
import { type Cleric, clericOf, findCleric, LevelNeeded, listedClerics, oneOffCleric } from '../src/table/clerics.js';
import { currentEncounter } from '../src/table/encounter.js';
import type { Session } from '../src/table/session.js';
import { audienceOf } from '../src/view/audience.js';
import { viewOdds, viewProspects } from '../src/view/odds.js';
import { OPTIONS } from './shared/options.js';
import { prompting } from './shared/prompts.js';
import { suggestAnyCleric, suggestClerics } from './shared/suggestions.js';

const options = {
  target: { ...OPTIONS.target, description: 'What the cleric faces. Leave out for the chance against everything' },
  character: {
    ...OPTIONS.character,
    description: 'Whose odds (default: yours), or a one-off such as priest 4',
    suggest: suggestAnyCleric,
  },
  level: { ...OPTIONS.level, description: 'Ask about this level' },
  class: { ...OPTIONS.class, description: 'Ask about this class' },
  symbol: { ...OPTIONS.symbol, description: 'Ask about this holy symbol' },
  clerics: {
    type: 'text',
    description: 'Ask about combined faith, such as Ada, Bran, protector 4',
    suggest: suggestClerics,
  },
  rules: OPTIONS.rules,
  share: { type: 'boolean', description: 'Show the answer to everyone' },
} as const;

type Asked = Values<typeof options>;

/** The named or usual cleric, with whatever the question changes. */
function imaginedCleric(session: Session, asked: Asked): Cleric {
  const own = defaultCharacter(session);
  const real = asked.character === undefined ? own && clericOf(session, own) : findCleric(session, asked.character);
  const level = asked.level ?? real?.level;
  const className = asked.class === undefined ? real?.clericClass.name : findClass(session.book, asked.class).name;
  if (level === undefined) throw new LevelNeeded('For a cleric of what level? Pick one, or give level or character.');
  const imagined = oneOffCleric(session, className, level);
  const keepsName = real?.character && (asked.character !== undefined || (asked.level ?? asked.class) === undefined);
  return {
    ...imagined,
    ...(keepsName && { name: real.name }),
    symbol: asked.symbol ?? real?.symbol ?? imagined.symbol,
  };
}

function clericsAsked(session: Session, asked: Asked): Cleric[] {
  if (asked.clerics === undefined) return [imaginedCleric(session, asked)];
  if ((asked.character ?? asked.level ?? asked.class) === undefined) return listedClerics(session, asked.clerics);
  throw new Refusal(
    'With clerics, leave out character, level and class. Put one-offs in the list, as in Ada, protector 4.',
  );
}

const { run, reaction } = prompting<Asked>('odds', (session, asked) => {
  const { target, share = false } = asked;
  const book = underRules(session.book, asked.rules);
  const audience = audienceOf(session, share ? 'public' : 'private');
  const aimed =
    target === undefined ? undefined : readIntent(book, currentEncounter(session).encounter.board, { target });
  const clerics = clericsAsked(session, asked);
  const reply = aimed
    ? oddsReply(viewOdds(book, clerics, takeAim(book, clerics, aimed), audience))
    : prospectsReply(book.rules, clerics, viewProspects(book, clerics, audience));
  return { ...reply, isPrivate: !share };
});

export const odds: Command = {
  handlers: [
    handler({
      path: 'odds',
      onlyReads: true,
      description: 'See the exact chance of an attempt, and spend nothing',
      options,
      run,
    }),
  ],
  reactions: [reaction],
};
