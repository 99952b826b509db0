import { groupedBy } from '../basics/grouping.js';
import { ascending, totalCount } from '../basics/numbers.js';
import type { Formula, Purpose } from '../engine/dice.js';
import type { Rolls, Shortfall, Step, Working } from '../engine/result.js';
import type { ClericRef } from '../model/character.js';
import type { AttemptBatch, AttemptDeed, Batch, News, Outcome, UsesLeft, Wording } from '../model/deed.js';
import type { Rulebook } from '../rules/rulebook.js';
import { areDiceKeptFrom, isDeedKeptFrom, isLineKeptFrom, joinHidden } from '../secrecy/actions.js';
import type { Audience } from '../secrecy/audience.js';
import type { Attempt } from '../table/attempts/attempt.js';
import type { Resister } from '../table/attempts/legendary.js';
import type { Session } from '../table/session.js';
import { clericName, memberName } from './names.js';

export interface LineView extends Batch {
  /** Absent for a hidden group. */
  working?: Working;
}

export interface StruckView {
  outcome: Outcome;
  count: number;
  /** On the board. */
  numbers: number[];
  rounds: number | undefined;
}

export interface ResultLineView extends LineView {
  struck: StruckView[];
  /** The rest are false, absent or empty where they would tell of hidden figures. */
  mindless: boolean;
  shortfall: Shortfall | undefined;
  remarks: Step[];
  /** Those that failed, and may yet use Legendary Resistance. */
  resisters: { resister: Resister; number: number | undefined }[];
}

type NewsView = Exclude<News, { type: 'unseen' }> | { type: 'unseen'; attempt: AttemptView };

export interface ClericView extends ClericRef {
  name: string;
  add: number | undefined;
  uses: UsesLeft | undefined;
  news: NewsView[];
}

type OpenFacts = 'effect' | 'edge' | 'round' | 'onParentBoard' | 'uncounted' | 'secret' | 'initiative' | 'inFormation';

export interface AttemptView {
  facts: { [Fact in OpenFacts]: AttemptDeed[Fact] } & { hasRealDice: boolean };
  wording: Wording;
  clerics: ClericView[];
  focus: ClericView;
  /** Who rolled, if not the focus's player. */
  proxy: string | undefined;
  die: Formula;
  steps: Step[];
  lines: ResultLineView[];
  /** Both empty if any group is hidden: which dice were rolled at all, and in what order, would tell of its figures. */
  rolls: Rolls[];
  spareDice: number[];
  /** These two are part of the outcome, and so never secret. */
  damage: number | undefined;
  duration: number | undefined;
}

export function viewBatch({ name, plural, count, numbers, countRolls, lurking }: Batch): Batch {
  const view: Batch = { name, plural, count };
  if (numbers) view.numbers = numbers;
  if (countRolls) view.countRolls = countRolls;
  if (lurking) view.lurking = lurking;
  return view;
}

export function viewLine(book: Rulebook, batch: AttemptBatch, { need, steps }: Working, audience: Audience): LineView {
  const line: LineView = viewBatch(batch);
  if (!isLineKeptFrom(audience, book, batch)) line.working = { need, steps };
  return line;
}

function viewResultLines(
  { book }: Session,
  { batches, result, wording }: AttemptDeed,
  audience: Audience,
  isOpen: boolean,
): ResultLineView[] {
  return result.lines.map((line, at) => {
    const batch = batches[at] as AttemptBatch;
    const view = viewLine(book, batch, line, audience);
    const failed = view.working && line.legendary ? line.struck.flatMap(({ places }) => places) : [];
    return Object.assign(view, {
      struck: line.struck.map(({ outcome, places, rounds }) => ({
        outcome: wording.outcomes.get(outcome) ?? { called: outcome, means: '', gone: false },
        count: places.length,
        numbers: batch.numbers ? places.map((place) => batch.numbers?.[place] ?? 0) : [],
        rounds,
      })),
      mindless: view.working !== undefined && batch.mindless === true,
      shortfall: isOpen ? line.shortfall : undefined,
      remarks: (view.working && line.remarks) ?? [],
      resisters: failed.map((place) => ({ resister: [at, place] satisfies Resister, number: batch.numbers?.[place] })),
    });
  });
}

const joinStruck = (same: ResultLineView[]): Partial<ResultLineView> => ({
  struck: groupedBy(
    same.flatMap(({ struck }) => struck),
    ({ outcome }) => outcome.called,
  )
    .map((each) => ({
      ...each[0],
      count: totalCount(each),
      numbers: ascending(each.map(({ numbers }) => numbers)),
    }))
    .sort((a, b) => a.outcome.called.localeCompare(b.outcome.called)),
});

/** A lost card is told of without its own news, which could name another, and so on back. */
function viewNews(session: Session, news: News): NewsView[] {
  if (news.type === 'level')
    return [{ type: 'level', from: { className: news.from.className, level: news.from.level } }];
  if (news.type !== 'unseen') return [{ type: news.type }];
  const lost = session.store.log.atTable(session.table.id, news.actionId);
  if (lost?.deed.type !== 'attempt' || isDeedKeptFrom('players', lost.deed)) return [];
  const deed = { ...lost.deed, clerics: lost.deed.clerics.map(({ news: _, ...cleric }) => cleric) };
  return [{ type: 'unseen', attempt: viewAttempt(session, { ...lost, deed }, 'players') }];
}

export function viewAttempt(session: Session, { deed, memberId }: Attempt, audience: Audience): AttemptView {
  if (isDeedKeptFrom(audience, deed)) throw new Error('A secret attempt has no view for players.');
  const { effect, edge, round, onParentBoard, uncounted, secret, initiative, inFormation, result, spareDice } = deed;
  const isOpen = !areDiceKeptFrom(audience, session.book, deed.batches);
  const lines = viewResultLines(session, deed, audience, isOpen);
  const clerics = deed.clerics.map(
    (cleric): ClericView => ({
      name: clericName(session, cleric),
      className: cleric.className,
      level: cleric.level,
      add: cleric.add,
      uses: cleric.uses,
      news: cleric.news?.flatMap((news) => viewNews(session, news)) ?? [],
    }),
  );
  const totalFor = (purpose: Purpose): number | undefined =>
    result.rolls.find((rolls) => rolls.purpose === purpose)?.throws[0]?.total;
  return {
    facts: {
      effect,
      edge,
      round,
      onParentBoard,
      uncounted,
      secret,
      initiative,
      inFormation,
      hasRealDice: spareDice !== undefined,
    },
    wording: deed.wording,
    clerics,
    focus: clerics[deed.focus] as ClericView,
    proxy: deed.byProxy && memberName(session, memberId),
    die: result.die,
    steps: result.steps,
    lines: joinHidden(lines, joinStruck),
    rolls: isOpen ? result.rolls : [],
    spareDice: (isOpen && spareDice) || [],
    damage: totalFor('damage'),
    duration: totalFor('duration'),
  };
}
