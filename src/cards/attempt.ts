import type { APIEmbedField } from 'discord-api-types/v10';
import { allOf, capitalised, counted, numberRuns, rank, signed } from '../basics/words.js';
import { FORMATION_FEET } from '../engine/combined.js';
import type { News } from '../model/deed.js';
import type { AttemptView, ClericView, StruckView } from '../view/attempt.js';
import { affectedIn, clericsPhrase, outcomesIn, resultPhrase, rollPhrases, targetPhrase } from './attempt-phrases.js';
import { bold, escaped } from './markdown.js';
import { clericPhrase, rulesFooter, usesPhrase } from './phrases.js';
import { COLORS, field, type Reply } from './reply.js';
import { lineLabel, needsField, workingField } from './working.js';

export const CONDITIONS = {
  initiative: "All wait, and act on the slowest one's initiative.",
  formation: `Each must stand within ${FORMATION_FEET} feet of at least one of the others.`,
} as const;

function duration({ method, rules, facts, lasts }: AttemptView): string {
  const inRounds = (rounds: number): string =>
    `${counted(rounds, 'round')}${facts.round === undefined ? '' : ` (until round ${facts.round + rounds} begins)`}`;
  if (method.mechanic === 'matrix') return `It lasts ${inRounds(method.dur)}, and breaks for any that is attacked.`;
  const lasting = rules.mechanic === 'table' ? rules.lasts : undefined;
  if (!lasting || !lasts) return 'It lasts to the end of the encounter.';
  const length = lasting.unit === 'rounds' ? inRounds(lasts.total) : `${lasts.total} ${lasting.unit}`;
  return `It lasts ${lasting.atLeast ? 'at least ' : ''}${length}.`;
}

function failure({ lines, clerics }: AttemptView): string {
  const isHopeless = lines.every(({ working }) => working && working.need.type !== 'roll');
  const spent = clerics.some(({ uses }) => uses) ? ' The attempt is still spent.' : '';
  return isHopeless
    ? `This foe is beyond such faith: no roll could succeed.${spent}`
    : 'The attempt fails, and they are unmoved.';
}

/** What the result means at the table. */
function meanings(view: AttemptView): string[] {
  const { rules, lines, damage } = view;
  const outcomes = outcomesIn(view);
  if (outcomes.length === 0) return [failure(view)];
  return outcomes.map((outcome) => {
    const { means = '', meansForMindless = means, gone, marked } = rules.outcomes[outcome] ?? {};
    const struck = lines.filter((line) => line.outcome === outcome);
    const [mindless, willed] = [true, false].map((is) => struck.some((line) => line.mindless === is));
    const isMixed = mindless && willed && means !== meansForMindless;
    const meaning = isMixed ? `${means} As for the mindless: ${meansForMindless}` : mindless ? meansForMindless : means;
    const amount = damage && marked ? ` (${damage.total} points)` : '';
    return `**${capitalised(outcome)}${amount}.** ${meaning}${gone ? '' : ` ${duration(view)}`}`;
  });
}

function newsPhrase(news: News): string {
  if (news.type === 'level') return `changed from ${rank(news.from)}`;
  return { new: '', rest: 'rested', undo: 'had an action undone', uses: 'had their uses set by a GM' }[news.type];
}

function newsOf({ name, news }: ClericView): string | undefined {
  if (!news) return undefined;
  if (news[0]?.type === 'new') return `${name} is saved as your character, so next time the target is enough.`;
  return `Since their last card, ${name} ${allOf(news.map(newsPhrase))}.`;
}

function notes({ facts, rules, lines, clerics, proxy, focus }: AttemptView): string[] {
  const untracked = facts.round === undefined ? [] : lines.filter(({ numbers }) => !numbers);
  const isCombined = clerics.length > 1;
  const symbolCounts = rules.mechanic === 'table' && rules.symbol;
  return [
    isCombined && facts.initiative === undefined && CONDITIONS.initiative,
    isCombined && !facts.inFormation && CONDITIONS.formation,
    untracked.length > 0 && `Not on the board, so not tracked: ${allOf(untracked.map(({ plural }) => plural))}.`,
    facts.symbol !== 'plain' && !symbolCounts && `The holy symbol plays no part under ${rules.id}.`,
    ...clerics.map(newsOf),
    proxy !== undefined && `Rolled by ${proxy} for ${focus.name}.`,
    facts.secret === true && 'Secret: players see neither this card nor its dice.',
  ].flatMap((note) => (note ? escaped(note) : []));
}

function resultLine(line: StruckView, lines: readonly StruckView[]): string | false {
  const which = line.affectedNumbers?.length ? numberRuns(line.affectedNumbers) : '';
  if (lines.length === 1) return which !== '' && `${escaped(line.affected === 1 ? line.name : line.plural)} ${which}`;
  const outcome = line.outcome ? `${line.affected} of ${line.count} ${line.outcome}` : `none of ${line.count}`;
  return `${lineLabel(line, lines)}: ${outcome}${which && ` (${which})`}`;
}

function combinedFields({ clerics, method, facts }: AttemptView): APIEmbedField[] {
  if (clerics.length < 2) return [];
  const shares = clerics.map((cleric) => {
    const who = escaped(clericPhrase(cleric.name, rank(cleric)));
    return cleric.add === undefined ? `${who} is the focus` : `${who} adds ${cleric.add}`;
  });
  return [
    ...field('Bonus', [signed(method.bonus), ...shares]),
    ...field('Initiative', [facts.initiative !== undefined && `${facts.initiative}, the slowest: all act then`]),
  ];
}

export function attemptReply(view: AttemptView): Reply {
  const { lines, clerics, focus, method, facts } = view;
  const result = resultPhrase(view);
  const foes = targetPhrase(view);
  const uses = clerics.map(
    ({ name, uses }) => uses && `${usesPhrase(uses)}${clerics.length > 1 ? ` · ${escaped(name)}` : ''}`,
  );
  const rolls = rollPhrases(view).map(escaped);
  const verb = clerics.length > 1 ? 'leads the combined faith against' : 'faces';
  return {
    content: `${bold(clericsPhrase(view))} against ${escaped(foes)}: **${result}**.`,
    isPrivate: facts.secret === true,
    card: {
      title: escaped(`${clericPhrase(focus.name, rank(focus))} ${verb} ${foes}`),
      description: [meanings(view).join('\n'), notes(view).join('\n')].filter(Boolean).join('\n\n'),
      color: affectedIn(view) > 0 ? COLORS.success : COLORS.failure,
      fields: [
        ...field('Result', [result, ...lines.map((line) => resultLine(line, lines))], true),
        ...needsField(lines, method),
        ...field('Uses left', uses, true),
        ...field('Rolls', [...rolls, rolls.length > 0 && facts.realDice === true && 'Real dice, rolled at the table']),
        ...combinedFields(view),
        ...workingField(lines, method, { ...focus, turnsAs: facts.level }),
      ],
      footer: rulesFooter(view.rules),
    },
  };
}
