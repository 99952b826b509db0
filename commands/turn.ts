import { type Command, handler } from '../src/chat/command.js';
import type { Values } from '../src/chat/options.js';
import { readIntent } from '../src/table/aim.js';
import { makeAttempt, requireOptionRights } from '../src/table/attempt.js';
import { LevelNeeded, turningCleric } from '../src/table/clerics.js';
import { currentEncounter } from '../src/table/encounter.js';
import { attempting } from './shared/attempts.js';
import { OPTIONS } from './shared/options.js';
import { prompting } from './shared/prompts.js';
import { suggestTurner } from './shared/suggestions.js';

const options = {
  target: { ...OPTIONS.target, required: true },
  character: {
    ...OPTIONS.character,
    description: 'Who turns (default: your usual character). A GM can give a one-off, such as priest 4',
    suggest: suggestTurner,
  },
  effect: OPTIONS.effect,
  symbol: { ...OPTIONS.symbol, description: 'The holy symbol, for this attempt' },
  level: { ...OPTIONS.level, description: "The first time only: your cleric's level" },
  class: { ...OPTIONS.class, description: "The first time only: your cleric's class (default: Priest)" },
  resistance: OPTIONS.resistance,
  rolls: OPTIONS.rolls,
  secret: OPTIONS.secret,
} as const;

const { run, reaction } = prompting<Values<typeof options>>('turn', (session, values) => {
  requireOptionRights(session, values);
  try {
    return attempting(session, () => makeAttempt(session, { clerics: [turningCleric(session, values)] }, values));
  } catch (error) {
    // A newcomer should hear of a bad target before they are asked for a level, not after.
    if (error instanceof LevelNeeded) readIntent(session.book, currentEncounter(session).encounter.board, values);
    throw error;
  }
});

export const turn: Command = {
  handlers: [handler({ path: 'turn', description: 'Try to turn undead', options, run })],
  reactions: [reaction],
};
