import { stringify } from 'csv-stringify/sync';
import { allOf, clip, rank } from '../basics/words.js';
import type { Status } from '../model/action.js';
import type { Batch, BoardDeed } from '../model/deed.js';
import type { AttemptView } from '../view/attempt.js';
import type { ActionView, EventView } from '../view/history.js';
import { clericsPhrase, resultPhrase, rollPhrases, targetPhrase } from './attempt-phrases.js';
import { bold, escaped, timestamp } from './markdown.js';
import { batchPhrase, needPhrase, piecesPhrase } from './phrases.js';
import { type Card, COLORS } from './reply.js';

const NAMES_LISTED = 8;
const LONGEST_LINE = 300;

const STATUSES: Record<Status, string> = {
  stands: '',
  undone: 'undone',
  unseen: 'taken back: Discord refused the reply',
};

const pieces = (batches: readonly Batch[]): string => allOf(batches.map(piecesPhrase));

function boardPhrase(deed: BoardDeed): string {
  switch (deed.type) {
    case 'start':
      return `A new encounter begins${deed.name ? `: ${deed.name}` : ''}`;
    case 'end':
      return 'The encounter ends';
    case 'next':
      return `Round ${deed.round} begins${deed.batches.length > 0 ? `, and the effect wears off ${pieces(deed.batches)}` : ''}`;
    case 'add':
      return `Added to the board: ${allOf(deed.batches.map(batchPhrase))}`;
    case 'edit':
      return `Changed on the board: ${pieces(deed.batches)}`;
    case 'attack':
      return `Attacked, and back in the fight: ${pieces(deed.batches)}`;
    case 'remove':
      return `Removed from the board: ${pieces(deed.batches)}`;
  }
}

/** What happened, in plain text with no full stop. */
export function eventPhrase(event: EventView): string {
  switch (event.type) {
    case 'attempt':
      return `${clericsPhrase(event.attempt)} against ${targetPhrase(event.attempt)}: ${resultPhrase(event.attempt)}`;
    case 'secret':
      return 'A secret roll';
    case 'rest':
      return `${allOf(event.names, NAMES_LISTED)} rested`;
    case 'level':
      return `${event.name} changed from ${rank(event.from)} to ${rank(event.to)}`;
    case 'uses':
      return `The uses left of ${event.name} were set to ${event.left}`;
    case 'undo':
      return `Undone: ${event.undone ? eventPhrase(event.undone) : 'an earlier action'}`;
    default:
      return boardPhrase(event);
  }
}

const needsOf = ({ lines }: AttemptView): string =>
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
    rolls && `${attempt.facts.realDice ? 'real dice' : 'rolled'} ${rolls}`,
    attempt.facts.secret && 'secret',
  ];
  return [...lines, escaped(details.filter(Boolean).join(' · '))].join('\n');
}

export const historyCard = (title: string, actions: readonly ActionView[]): Card => ({
  title: escaped(title),
  description: actions.map(historyLine).join('\n\n'),
  color: COLORS.information,
  footer: { text: 'Newest first' },
});

const COLUMNS = [
  'time',
  'by',
  'action',
  'status',
  'character',
  'target',
  'rules',
  'needs',
  'rolls',
  'result',
  'summary',
] as const;

export type HistoryRow = Partial<Record<(typeof COLUMNS)[number], string>>;

export function historyRow({ at, status, actor, event }: ActionView): HistoryRow {
  const row = { time: new Date(at).toISOString(), by: actor, action: event.type, status: STATUSES[status] || status };
  const summary = eventPhrase(event);
  if (event.type === 'rest') return { ...row, character: event.names.join(', '), summary };
  if (event.type === 'level' || event.type === 'uses') return { ...row, character: event.name, summary };
  if (event.type !== 'attempt') return { ...row, summary };
  const { attempt } = event;
  return {
    ...row,
    action: `${attempt.facts.secret ? 'secret ' : ''}${attempt.clerics.length > 1 ? 'combine' : 'turn'}`,
    character: attempt.clerics.map(({ name }) => name).join(', '),
    target: attempt.facts.uncounted ? targetPhrase(attempt) : attempt.lines.map(batchPhrase).join(', '),
    rules: attempt.rules.id,
    needs: needsOf(attempt),
    rolls: [...rollPhrases(attempt), ...(attempt.facts.realDice ? ['real dice'] : [])].join('; '),
    result: resultPhrase(attempt),
    summary,
  };
}

/**
 * The byte-order mark makes Excel read it as UTF-8. Where semicolons part the columns, a spreadsheet would start a
 * cell in the middle of ours, so a formula sign after one is defused as well.
 */
export const historyCsv = (actions: readonly ActionView[]): string =>
  stringify(actions.map(historyRow), {
    columns: [...COLUMNS],
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    cast: { string: (text) => text.replace(/;(?=["\s]*[=+\-@])/g, ";'") },
  });
