import { counted, rank } from '../basics/words.js';
import { atLevel } from '../engine/matrix.js';
import type { CharacterView } from '../view/character.js';
import type { Prospect } from '../view/odds.js';
import { bold, escaped } from './markdown.js';
import { prospectLines } from './odds.js';
import { clericPhrase, rulesFooter, usesPhrase } from './phrases.js';
import { type Card, COLORS, field } from './reply.js';

export function characterCard(view: CharacterView): Card {
  const { character, player, rules, figures, uses } = view;
  const perLevel = (ratio: 'qty' | 'dur', noun: string): string[] =>
    figures && rules.mechanic === 'matrix' ? [counted(atLevel(figures[ratio], character.level), noun)] : [];
  return {
    title: escaped(clericPhrase(character.name, rank(character))),
    description: escaped(`Played by ${player}. Holy symbol: ${character.symbol}.`),
    color: COLORS.information,
    fields: [
      ...field('Uses left', [uses && usesPhrase(uses)], true),
      ...field(
        'QTY',
        perLevel('qty', 'creature').map((most) => `${most} at most`),
        true,
      ),
      ...field('DUR', perLevel('dur', 'round'), true),
    ],
    footer: rulesFooter(rules),
  };
}

/** `needs` is text where the cleric cannot turn at all, and says why. */
export function characterCardWithNeeds(view: CharacterView, needs: Prospect[] | undefined | string): Card {
  const card = characterCard(view);
  const lines = typeof needs === 'string' ? [escaped(needs)] : prospectLines(needs);
  return { ...card, fields: [...(card.fields ?? []), ...field('Needs', lines)] };
}

export const characterLine = ({ character, player, uses }: CharacterView): string =>
  [
    bold(character.name),
    ...[rank(character), uses && usesPhrase(uses), player].flatMap((part) => (part ? escaped(part) : [])),
  ].join(' · ');
