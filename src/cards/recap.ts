import { counted, numeral } from '../basics/words.js';
import type { RecapView } from '../view/recap.js';
import { tallyPhrase } from './board.js';
import { escaped } from './markdown.js';
import type { Reply } from './reply.js';
import { COLORS } from './reply.js';

export function recapReply({ name, rounds, states, clerics }: RecapView): Reply {
  const lines = [
    ...(states.length > 0 ? [`At the end: ${tallyPhrase(states)}.`] : []),
    ...clerics.map(
      ({ name, attempts, affected }) => `${name} affected ${numeral(affected)} in ${counted(attempts, 'attempt')}.`,
    ),
  ];
  return {
    content: `The encounter ends after ${counted(rounds, 'round')}.`,
    card: {
      title: escaped(name ?? 'The encounter'),
      description: escaped([...lines, 'The board is clear.'].join('\n')),
      color: COLORS.information,
    },
  };
}
