import { groupedBy } from '../basics/grouping.js';
import { allOf, rank, signed } from '../basics/words.js';
import { sum } from '../engine/dice.js';
import type { RuleSet } from '../rules/rule-set.js';
import type { Cleric } from '../table/clerics.js';
import type { OddsView, Prospect } from '../view/odds.js';
import { bold, escaped } from './markdown.js';
import { chancePhrase, clericPhrase, foesPhrase, needPhrase, percent, rulesFooter } from './phrases.js';
import type { Bar, Picture } from './pictures/picture.js';
import { COLORS, field, type Reply } from './reply.js';
import { lineLabel, needsField, workingField } from './working.js';

const MOST_BARS = 16;
const MOST_PROSPECTS_DRAWN = 30;
/** Shows as 0%. */
const NEGLIGIBLE = 0.0005;

const clericTitle = ({ name, clericClass, level }: Cleric): string =>
  clericPhrase(name, rank({ className: clericClass.name, level }));

const clericsTitle = (clerics: readonly Cleric[]): string => allOf(clerics.map(clericTitle), 3);

const rounded = (value: number): number => Number(value.toFixed(2));

/** A bar for each number affected. Where there are too many, neighbours share one, and the end bars take the unlikely tails. */
function countBars(exactly: readonly number[]): Bar[] {
  const most = exactly.findLastIndex((chance) => chance > 0);
  const isLikely = (chance: number): boolean => chance >= NEGLIGIBLE;
  const [first, last] = most < MOST_BARS ? [0, most] : [exactly.findIndex(isLikely), exactly.findLastIndex(isLikely)];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const count = Math.ceil((last - first + 1) / width);
  return Array.from({ length: count }, (_, place) => {
    const from = place === 0 ? exactly.findIndex((chance, at) => chance > 0 || at === first) : first + place * width;
    const to = place === count - 1 ? most : first + (place + 1) * width - 1;
    const chance = sum(exactly.slice(from, to + 1));
    const isRoundedUp =
      percent(chance) === '100%' && exactly.some((other, count) => other > 0 && (count < from || count > to));
    const text = isRoundedUp ? 'over 99.9%' : chance > 0 && chance < NEGLIGIBLE ? 'under 0.1%' : percent(chance);
    return { label: from === to ? `${from}` : `${from}–${to}`, chance, text, isMuted: to === 0 };
  });
}

const barChart = (title: string, subtitle: string, bars: Bar[]): Picture => ({
  type: 'bars',
  title,
  subtitle,
  bars,
  alt: `Bar chart. ${title}: ${subtitle}. ${bars.map(({ label, text }) => `${label}: ${text}`).join('; ')}.`,
});

export function oddsReply({ rules, clerics, focus, method, lines, uncounted, odds, turnsAs }: OddsView): Reply {
  const title = `${clericsTitle(clerics)} against ${foesPhrase(lines, uncounted)}`;
  const chance = odds ? chancePhrase(odds) : 'hidden';
  const bars = odds && countBars(odds.exactly);
  const total = uncounted ? '' : ` of ${sum(lines.map(({ count }) => count))}`;
  const expected = odds && [
    `${rounded(sum(odds.expected))}${total} on average`,
    ...(lines.length > 1
      ? lines.map((line, place) => `${lineLabel(line, lines)}: ${rounded(odds.expected[place] ?? 0)}`)
      : []),
  ];
  return {
    content: `${escaped(title)}: ${odds ? `**${chance}** to affect any` : 'the odds are hidden'}.`,
    card: {
      title: escaped(`Odds: ${title}`),
      color: COLORS.information,
      fields: [
        ...field('Chance', [odds ? `${chance} to affect any` : chance], true),
        ...field('Expected', expected ?? [], true),
        ...needsField(lines, method),
        ...field('Bonus', [clerics.length > 1 && `${signed(method.bonus)}, with ${escaped(focus.name)} as the focus`]),
        ...field('Affected', bars?.map(({ label, text }) => `**${label}**: ${text}`) ?? []),
        ...workingField(lines, method, { className: focus.clericClass.name, level: focus.level, turnsAs }),
      ],
      footer: rulesFooter(rules),
    },
    ...(bars && { picture: barChart('How many are affected', title, bars) }),
  };
}

/** A line for each need, with the creatures that have it. */
export function prospectLines(prospects: readonly Prospect[] | undefined): string[] {
  if (!prospects) return ['hidden'];
  const label = (prospect: Prospect): string => {
    const { need, outcome } = prospect;
    if (need.type === 'roll') return `${bold(needPhrase(need))} (${chancePhrase(prospect)})`;
    return `${bold(need.type)} (${need.type === 'automatic' ? `100%${outcome ? `, ${outcome}` : ''}` : '0%'})`;
  };
  return groupedBy(prospects, label).map(
    (same) => `${label(same[0])}: ${escaped(same.map(({ name }) => name).join(', '))}`,
  );
}

export function prospectsReply(rules: RuleSet, clerics: readonly Cleric[], prospects: Prospect[] | undefined): Reply {
  const who = clericsTitle(clerics);
  const bars = prospects?.slice(0, MOST_PROSPECTS_DRAWN).map((prospect) => ({
    label: prospect.name,
    chance: prospect.any,
    text: chancePhrase(prospect),
    isMuted: false,
  }));
  const isCut = prospects && prospects.length > MOST_PROSPECTS_DRAWN;
  const reachable = prospects?.filter(({ any }) => any > 0).length;
  return {
    content: escaped(
      prospects
        ? `${who} can affect ${reachable} of ${prospects.length} kinds of creature.`
        : `The odds of ${who} are hidden.`,
    ),
    card: {
      title: escaped(`Odds: ${who} against one of each`),
      color: COLORS.information,
      ...(prospects ? { description: prospectLines(prospects).join('\n') } : { fields: field('Chance', ['hidden']) }),
      footer: rulesFooter(rules),
    },
    ...(bars && {
      picture: barChart(`Chance against one${isCut ? `: the easiest ${MOST_PROSPECTS_DRAWN}` : ''}`, who, bars),
    }),
  };
}
