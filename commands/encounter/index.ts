import { type Command, handler } from '../../src/chat/command.js';
import type { Option, Suggester } from '../../src/chat/options.js';
import { t } from '../../src/messages/message.js';
import { HIT_POINTS } from '../../src/rules/creature-stats.js';
import { addCreatures, groupsBeside } from '../../src/table/encounters/arrivals.js';
import { type BoardChange, nextRound } from '../../src/table/encounters/encounter.js';
import { gmBoardOf } from '../../src/table/encounters/gm-board.js';
import { attackCreatures, freeCreatures, slayCreatures } from '../../src/table/encounters/marking.js';
import { editCreatures, removeCreatures, surprisesOn } from '../../src/table/encounters/surprises.js';
import { requireGm } from '../../src/table/rights.js';
import type { Session } from '../../src/table/session.js';
import { groupsKnownTo, readBoardTarget, readInput, type TargetInput } from '../../src/table/targets/input.js';
import { AFFECTED, NOT_GONE } from '../../src/table/targets/piece-filters.js';
import { type PromptingHandler, promptingHandler } from '../shared/prompts.js';
import { withRemember } from '../shared/remember.js';
import { STAT_OPTIONS } from '../shared/stat-options.js';
import { orAsTyped, suggestOnGmBoard, suggestTarget } from '../shared/suggestions.js';
import { BOARD_CONTROLS, boardReply, changeReply, revealReply } from './board.js';
import { GROUP_OPTIONS, PART_OPTIONS } from './options.js';
import { ROOM_CONTROLS, ROOM_HANDLERS, suggestRoom } from './rooms.js';
import { startOrAsk } from './start.js';
import { endReply, TIME_CONTROLS } from './time.js';

const MOST_ROUNDS = 1000;

const HIT_POINTS_LEFT = { type: 'whole', description: t('stats.hp.optionOnBoard'), ...HIT_POINTS, min: 0 } as const;

const guard = (session: Session): void => requireGm(session, t('rights.gm.changeBoard'));

type BoardTargetOption = Option & { type: 'text'; required: true };

const boardTargetOption = (suggest: Suggester): BoardTargetOption => ({
  type: 'text',
  description: t('encounter.describe.among'),
  required: true,
  suggest,
});

const onGmBoard = boardTargetOption(suggestOnGmBoard(({ board, lurkers }) => [...board, ...lurkers]));

const withTargetRead = <Values extends { target: string }>(
  session: Session,
  { target, ...others }: Values,
): Omit<Values, 'target'> & { target: TargetInput } => ({
  target: readBoardTarget(session.book, groupsKnownTo(session), target),
  ...others,
});

const markingHandler = (
  verb: string,
  target: BoardTargetOption,
  change: (session: Session, chosen: { target: TargetInput }) => BoardChange,
): PromptingHandler =>
  promptingHandler({
    path: `encounter ${verb}`,
    options: { target },
    guard,
    run: (session, values) => changeReply(session, change(session, withTargetRead(session, values))),
  });

const changes = [
  promptingHandler({
    path: 'encounter add',
    options: PART_OPTIONS,
    guard,
    run(session, values) {
      const target = readInput(session.book, groupsBeside(gmBoardOf(session), values), values.target);
      const change = addCreatures(session, { ...values, target });
      return withRemember(session, changeReply(session, change), change.added);
    },
  }),
  promptingHandler({
    path: 'encounter edit',
    options: { target: onGmBoard, ...GROUP_OPTIONS, ...STAT_OPTIONS, hp: HIT_POINTS_LEFT },
    guard,
    run: (session, values) => changeReply(session, editCreatures(session, withTargetRead(session, values))),
  }),
  promptingHandler({
    path: 'encounter reveal',
    options: {
      target: boardTargetOption(suggestOnGmBoard((gmBoard) => surprisesOn(gmBoard).flatMap(({ groups }) => groups))),
    },
    guard,
    run: (session, values) => revealReply(session, withTargetRead(session, values)),
  }),
  markingHandler('attack', boardTargetOption(suggestTarget(AFFECTED, 'board')), attackCreatures),
  markingHandler('free', boardTargetOption(suggestTarget(AFFECTED, 'board')), freeCreatures),
  markingHandler('slay', boardTargetOption(suggestTarget(NOT_GONE, 'board')), slayCreatures),
  markingHandler('remove', onGmBoard, (session, { target }) => removeCreatures(session, target)),
];

export const encounter: Command = {
  handlers: [
    handler({
      path: 'encounter start',
      options: {
        name: { type: 'text', suggest: orAsTyped(suggestRoom) },
      },
      run: (session, { name }) => startOrAsk(session, name),
    }),
    ...changes,
    handler({
      path: 'encounter next',
      options: {
        rounds: { type: 'whole', min: 1, max: MOST_ROUNDS },
      },
      guard,
      run: (session, { rounds = 1 }) => changeReply(session, nextRound(session, rounds)),
    }),
    handler({
      path: 'encounter show',
      onlyReads: true,
      run: (session) => boardReply(session, 'public'),
    }),
    handler({
      path: 'encounter end',
      guard,
      run: endReply,
    }),
    ...ROOM_HANDLERS,
  ],
  clickHandlers: [...changes.map(({ answer }) => answer), ...BOARD_CONTROLS, ...TIME_CONTROLS, ...ROOM_CONTROLS],
};
