// Which creatures players may name. Whatever reads a target or suggests one is given a book with only those in it.

import type { Creature } from '../model/creature.js';
import { newCreature } from '../rules/bestiary.js';
import { creatureNamed } from '../rules/kinds.js';
import type { Rulebook } from '../rules/rulebook.js';
import { BUILT_IN_BOOK, bookPlaying } from '../rules/rulebook.js';
import type { Lookup } from '../text/names.js';
import { hidesEveryFigure, isHidden } from './figures.js';
import { builtInOf } from './house-games.js';

/**
 * Any that is `known` can be named outright, but only those also in `listed` are ever offered or guessed at.
 * Lists leave out what the rules cannot play, so they get a hidden creature without the house's figures.
 */
function discreet(book: Rulebook, known: Lookup<Creature>, listed: Lookup<Creature>): Lookup<Creature> {
  const asKnown = (creatures: readonly Creature[]): readonly Creature[] =>
    listed === known ? creatures : creatures.flatMap(({ name }) => creatureNamed(known, name) ?? []);
  const asOffered = (creatures: readonly Creature[]): Creature[] =>
    hidesEveryFigure(book) || book.veil?.hiddenKinds().size
      ? asKnown(creatures).map((creature) => (isHidden(book, creature) ? withoutGivenFigures(creature) : creature))
      : [...creatures];
  return {
    get all() {
      return asOffered(listed.all);
    },
    exact: (text) => known.exact(text),
    named: (text) => known.named(text),
    withWords: (text) => [...asKnown(listed.withWords(text))],
    near: (text) => [...asKnown(listed.near(text))],
    suggest: (text) => asOffered(listed.suggest(text)),
  };
}

function withoutGivenFigures({ name, plural, also, nature }: Creature): Creature {
  return { ...newCreature(name), plural, nature, ...(also && { also }) };
}

function playersCreatures(book: Rulebook): Lookup<Creature> {
  const known = book.bestiaryUnder(book.rules, 'not secret');
  if (!hidesEveryFigure(book)) return discreet(book, known, known);
  return discreet(book, known, BUILT_IN_BOOK.bestiaryUnder(builtInOf(book.rules), 'all'));
}

/** The book as somebody at a table may read it. Nothing is looked up until it is asked for. */
export function veiled(book: Rulebook, isGm: () => boolean, readHiddenKinds: () => string[]): Rulebook {
  let hiddenKinds: ReadonlySet<string> | undefined;
  return bookPlaying(book, book.settings.rules, {
    creaturesOf: (playing) => (isGm() ? playing.bestiary : playersCreatures(playing)),
    hiddenKinds() {
      hiddenKinds ??= new Set(readHiddenKinds());
      return hiddenKinds;
    },
  });
}
