import { stringify } from 'csv-stringify/sync';
import { clauses, joined } from '../messages/compose.js';
import type { Language } from '../messages/language.js';
import { formatAll, type Text, t } from '../messages/message.js';
import type { ActionView } from '../view/history.js';
import { resultPhrase, rollPhrases, targetPhrase } from './attempt-phrases.js';
import { eventPhrase } from './event-phrases.js';
import { needsOf } from './history.js';
import { headcountPhrase } from './phrases.js';

const SEMICOLON_BEFORE_FORMULA = /;(?=["\s]*[=+\-@])/g;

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

type HistoryRow = Partial<Record<(typeof COLUMNS)[number], Text>>;

function actionWord(event: ActionView['event']): Text {
  if (event.type !== 'attempt') return t(`card-history.file.actions.${event.type}`);
  const { facts, clerics } = event.attempt;
  return t(`card-history.file.actions.${facts.secret ? 'secret ' : ''}${clerics.length > 1 ? 'combine' : 'turn'}`);
}

export function historyRow({ at, status, actor, event }: ActionView): HistoryRow {
  const time = new Date(at).toISOString();
  const row = { time, by: actor, action: actionWord(event), status: t(`card-history.status.${status}`) };
  const summary = eventPhrase(event);
  if (event.type === 'rest') return { ...row, character: joined(event.names, ', '), summary };
  // Every name but an encounter's is a character's.
  if ('name' in event && event.type !== 'start') return { ...row, character: event.name, summary };
  if (event.type !== 'attempt') return { ...row, summary };
  const { attempt } = event;
  const { facts, clerics, lines } = attempt;
  const names = clerics.map(({ name }) => name);
  return {
    ...row,
    character: joined(names, ', '),
    target: facts.uncounted ? targetPhrase(attempt) : joined(lines.map(headcountPhrase), ', '),
    rules: attempt.wording.id,
    needs: needsOf(attempt),
    rolls: clauses([...rollPhrases(attempt), facts.hasRealDice && t('card-history.file.realDice')]),
    result: resultPhrase(attempt),
    summary,
  };
}

/**
 * The byte-order mark makes Excel read the file as UTF-8. A spreadsheet that splits columns at semicolons would start a
 * cell in the middle of ours, so a formula sign after a semicolon is escaped as well.
 */
export const historyCsv = (actions: readonly ActionView[], language: Language): string =>
  stringify(formatAll(actions.map(historyRow), language), {
    columns: COLUMNS.map((key) => ({ key, header: t(`card-history.file.headings.${key}`).format(language) })),
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    cast: { string: (text) => text.replace(SEMICOLON_BEFORE_FORMULA, ";'") },
  });
