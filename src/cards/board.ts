import type { APIEmbedField } from 'discord-api-types/v10';
import { capitalised, counted, numberRuns, numeral, signed } from '../basics/words.js';
import { sum } from '../engine/dice.js';
import type { BoardView, FiguresView, KindView, StateView } from '../view/board.js';
import { escaped } from './markdown.js';
import { RESISTANCE_SOURCES } from './phrases.js';
import { type Card, COLORS, field } from './reply.js';

function stateLine({ numbers, effect }: StateView, round: number): string {
  if (!effect) return `Standing: ${numberRuns(numbers)}`;
  const what = `${capitalised(effect.outcome)} by ${effect.by}: ${numberRuns(numbers)}`;
  if (effect.gone) return `${what}, gone`;
  if (effect.until === undefined) return `${what}, for the rest of the encounter`;
  return `${what}, for ${counted(effect.until - round, 'more round')} (back in round ${effect.until})`;
}

function figuresLine({ numbers, hd, resistance, hidden }: FiguresView, isOnlyOne: boolean): string {
  const figures = [
    hd && `${hd} HD`,
    resistance && `resistance ${signed(resistance.value)} (${RESISTANCE_SOURCES[resistance.source]})`,
    hidden && 'hidden from players',
  ].filter(Boolean);
  return figures.length === 0
    ? ''
    : capitalised(`${isOnlyOne ? '' : `For ${numberRuns(numbers)}: `}${figures.join(', ')}`);
}

function kindField({ name, plural, figures, hasHidden, lacks, states }: KindView, board: BoardView): APIEmbedField[] {
  const count = sum(states.map(({ numbers }) => numbers.length));
  const isOnlyOne = figures[0]?.numbers.length === count;
  const lines = [
    lacks &&
      `Cannot be played under ${board.rules}: no ${lacks}. Add that with /house creature set, or /encounter remove them.`,
    ...states.map((state) => stateLine(state, board.round)),
    ...figures.map((each) => figuresLine(each, isOnlyOne)),
    hasHidden && !figures.some(({ hidden }) => hidden) && 'Figures hidden',
  ];
  return field(
    escaped(count === 1 ? name : `${plural} (${numeral(count)})`),
    lines.map((line) => line && escaped(line)),
  );
}

export function boardTotals({ kinds }: BoardView): string {
  const states = kinds.flatMap((kind) => kind.states);
  if (states.length === 0) return 'The board is empty.';
  const total = (test: (state: StateView) => boolean): string =>
    numeral(sum(states.filter(test).map(({ numbers }) => numbers.length)));
  const affected = total(({ effect }) => effect !== undefined && !effect.gone);
  const parts = `${total(({ effect }) => !effect)} standing, ${affected} turned or held, ${total(({ effect }) => effect?.gone === true)} gone`;
  return `Of ${total(() => true)} on the board: ${parts}.`;
}

export const boardCard = (board: BoardView): Card => ({
  title: `${escaped(board.name ?? 'The encounter')} · Round ${board.round}`,
  description: `${boardTotals(board)}${board.kinds.length === 0 ? ' A GM fills it with `/encounter add`.' : ''}`,
  color: COLORS.information,
  fields: board.kinds.flatMap((kind) => kindField(kind, board)),
});
