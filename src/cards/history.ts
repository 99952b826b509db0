import { clip, rank } from '../basics/words.js';
import type { Status } from '../model/action.js';
import type { AttemptView } from '../view/attempt.js';
import type { ActionView } from '../view/history.js';
import { isFirstCard } from './attempt.js';
import { rollPhrases } from './attempt-phrases.js';
import { eventPhrase } from './event-phrases.js';
import { bold, escaped, timestamp } from './markdown.js';
import { edgePhrases, needPhrase } from './phrases.js';
import { type Card, COLORS } from './reply.js';

const LONGEST_LINE = 300;

export const STATUSES: Record<Status, string> = {
  stands: '',
  undone: 'undone',
  unseen: 'taken back: Discord refused the reply',
};

export const needsOf = ({ lines }: AttemptView): string =>
  lines.map(({ name, working }) => `${needPhrase(working?.need)}${lines.length > 1 ? ` (${name})` : ''}`).join(', ');

function historyLine({ at, status, actor, event }: ActionView): string {
  const phrase = escaped(clip(eventPhrase(event), LONGEST_LINE));
  const lines = [
    `${timestamp(at)} · ${bold(actor)}`,
    status === 'stands' ? phrase : `~~${phrase}~~ (${STATUSES[status]})`,
  ];
  if (event.type !== 'attempt') return lines.join('\n');
  const { attempt } = event;
  const rolls = rollPhrases(attempt).join('; ');
  const details = [
    `Needed ${needsOf(attempt)}`,
    rolls && `${attempt.facts.hasRealDice ? 'real dice' : 'rolled'} ${rolls}`,
    ...edgePhrases(attempt.facts.edge),
    attempt.facts.secret && 'secret',
    isFirstCard(attempt) && `a new character, ${rank(attempt.focus)}`,
  ];
  return [...lines, escaped(details.filter(Boolean).join(' · '))].join('\n');
}

export const historyCard = (actions: readonly ActionView[]): Card => ({
  title: 'Newest first',
  description: actions.map(historyLine).join('\n\n'),
  color: COLORS.information,
});
