import { type Command, handler } from '../../src/chat/command.js';
import type { Values } from '../../src/chat/options.js';
import {
  addCreatures,
  attackCreatures,
  currentEncounter,
  editCreatures,
  endEncounter,
  nextRound,
  removeCreatures,
  startEncounter,
} from '../../src/table/encounter.js';
import { requireGm } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import type { Pool } from '../../src/table/targets.js';
import { AFFECTED, ON_THE_BOARD } from '../../src/table/targets.js';
import { OPTIONS } from '../shared/options.js';
import { prompting } from '../shared/prompts.js';
import { suggestNewcomers, suggestTarget } from '../shared/suggestions.js';
import { BOARD_REACTIONS, boardReply, changeReply } from './board.js';
import { clearedReply, newEncounterReaction, nextRoundReaction } from './time.js';

const MOST_ROUNDS = 1000;

const guard = (session: Session): void => requireGm(session, 'change the board or the round');

const onBoard = (pool: Pool) =>
  ({
    type: 'text',
    description: 'Which creatures: skeletons, 2 skeletons, skeleton #3, or all',
    required: true,
    suggest: suggestTarget(pool, 'board'),
  }) as const;

const figures = {
  resistance: { ...OPTIONS.resistance, description: "This group's resistance" },
  hidden: { type: 'boolean', description: "Hide this group's Hit Dice, resistance, dice and odds from the players" },
} as const;

const addOptions = {
  target: {
    type: 'text',
    description: 'What to add: 6 skeletons and a wight, or Bog Lord 7 HD',
    required: true,
    suggest: suggestNewcomers,
  },
  ...figures,
} as const;

const adding = prompting<Values<typeof addOptions>>('encounter add', (session, values) => {
  guard(session);
  return changeReply(session, addCreatures(session, values));
});

export const encounter: Command = {
  groups: { encounter: 'Run the encounter in this channel' },
  handlers: [
    handler({
      path: 'encounter start',
      description: 'Begin a new encounter, with a clear board and fresh attempts',
      options: { name: { type: 'text', description: 'What to call it' } },
      run: (session, { name }) => clearedReply(session, startEncounter(session, name)),
    }),
    handler({
      path: 'encounter add',
      description: 'GM: put creatures on the board',
      options: addOptions,
      guard,
      run: adding.run,
    }),
    handler({
      path: 'encounter edit',
      description: 'GM: change the resistance of creatures on the board, or hide or reveal them',
      options: { target: onBoard(ON_THE_BOARD), ...figures },
      guard,
      run: (session, values) => changeReply(session, editCreatures(session, values)),
    }),
    handler({
      path: 'encounter next',
      description: 'GM: begin the next round, and see what wears off',
      options: {
        rounds: { type: 'whole', description: 'How many rounds pass (default: 1)', min: 1, max: MOST_ROUNDS },
      },
      guard,
      run: (session, { rounds = 1 }) => changeReply(session, nextRound(session, rounds)),
    }),
    handler({
      path: 'encounter attack',
      description: 'GM: mark a turned or held creature as attacked, which breaks the effect',
      options: { target: onBoard(AFFECTED) },
      guard,
      run: (session, { target }) => changeReply(session, attackCreatures(session, target)),
    }),
    handler({
      path: 'encounter remove',
      description: 'GM: take creatures off the board',
      options: { target: onBoard(ON_THE_BOARD) },
      guard,
      run: (session, { target }) => changeReply(session, removeCreatures(session, target)),
    }),
    handler({
      path: 'encounter show',
      onlyReads: true,
      description: 'Show the board',
      options: {},
      run: (session) => boardReply(session, currentEncounter(session).encounter, 'public'),
    }),
    handler({
      path: 'encounter end',
      description: 'GM: end the encounter, and clear the board',
      options: {},
      guard,
      run: (session) => clearedReply(session, endEncounter(session)),
    }),
  ],
  reactions: [adding.reaction, newEncounterReaction, nextRoundReaction, ...BOARD_REACTIONS],
};
