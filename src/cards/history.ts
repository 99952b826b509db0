import { stringify } from 'csv-stringify/sync';
import { allOf, clip, rank } from '../basics/words.js';
import type { Status } from '../model/action.js';
import type { Batch } from '../model/deed.js';
import { namesOf } from '../text/names.js';
import type { AttemptView } from '../view/attempt.js';
import type { ActionView, BoardEventView, EventView } from '../view/history.js';
import { isFirstCard } from './attempt.js';
import { clericsPhrase, resultPhrase, rollPhrases, targetPhrase } from './attempt-phrases.js';
import { bold, escaped, timestamp } from './markdown.js';
import { batchPhrase, edgePhrases, needPhrase, piecesPhrase } from './phrases.js';
import { type Card, COLORS } from './reply.js';

const NAMES_LISTED = 8;
const LONGEST_LINE = 300;

const STATUSES: Record<Status, string> = {
  stands: '',
  undone: 'undone',
  unseen: 'taken back: Discord refused the reply',
};

const pieces = (batches: readonly Batch[]): string => allOf(batches.map(piecesPhrase));

const BOARD_VERBS = {
  edit: 'Changed on the board',
  attack: 'Attacked, and back in the fight',
  remove: 'Removed from the board',
  free: 'Freed, and back in the fight',
  slay: 'Slain',
  reveal: 'Revealed',
  resist: 'Saved by Legendary Resistance',
} as const;

const newcomers = (batches: readonly Batch[]): string =>
  allOf(batches.map((batch) => `${batchPhrase(batch)}${batch.lurking ? ' (lurking)' : ''}`));

function boardPhrase(event: BoardEventView): string {
  switch (event.type) {
    case 'start':
      return `A new encounter begins${event.name ? `: ${event.name}` : ''}${event.batches.length > 0 ? `, with ${newcomers(event.batches)}` : ''}`;
    case 'end':
      return 'The encounter ends';
    case 'next':
      return `Round ${event.round} begins${event.batches.length > 0 ? `, and the effect wears off ${pieces(event.batches)}` : ''}`;
    case 'add':
      return `Added to the board: ${newcomers(event.batches)}`;
    default:
      return `${BOARD_VERBS[event.type]}: ${pieces(event.batches)}`;
  }
}

/** What happened, in plain text with no full stop. */
export function eventPhrase(event: EventView): string {
  switch (event.type) {
    case 'attempt':
      return `${clericsPhrase(event.attempt)} against ${targetPhrase(event.attempt)}: ${resultPhrase(event.attempt)}`;
    case 'secret':
      return 'A secret roll';
    case 'damaged':
      return 'An entry that is damaged, and cannot be read';
    case 'rest':
      return `${allOf(event.names, NAMES_LISTED)} ${event.isShort ? 'took a short rest' : 'rested'}`;
    case 'level':
      return `${event.name} changed from ${event.from} to ${event.to}`;
    case 'create':
      return `A character was made: ${event.name}, ${event.rank}`;
    case 'delete':
      return `A character was deleted: ${event.rank}`;
    case 'boons':
      return `${event.name} had an ability, alignment or bonus changed`;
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
  if (event.type !== 'attempt')
    return {
      ...row,
      ...('rank' in event || event.type === 'level' || event.type === 'uses' ? { character: event.name } : {}),
      summary,
    };
  const { attempt } = event;
  return {
    ...row,
    action: `${attempt.facts.secret ? 'secret ' : ''}${attempt.clerics.length > 1 ? 'combine' : 'turn'}`,
    character: namesOf(attempt.clerics).join(', '),
    target: attempt.facts.uncounted ? targetPhrase(attempt) : attempt.lines.map(batchPhrase).join(', '),
    rules: attempt.wording.id,
    needs: needsOf(attempt),
    rolls: [...rollPhrases(attempt), ...(attempt.facts.hasRealDice ? ['real dice'] : [])].join('; '),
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
