// Which creatures players may name. Whatever reads a target or suggests one is given a book with only those in it.

import type { Creature } from '../model/creature.js';
import type { Rulebook } from '../rules/rulebook.js';
import { BUILT_IN_BOOK, bookPlaying, ruleSetIn } from '../rules/rulebook.js';
import type { Lookup } from '../text/names.js';
import { hidesEveryFigure } from './figures.js';

/** Any that is `known` can be named outright, but only those also in `listed` are ever offered or guessed at. */
function unlisted(known: Lookup<Creature>, listed: Lookup<Creature>): Lookup<Creature> {
  const asKnown = (creatures: readonly Creature[]): Creature[] =>
    creatures.flatMap(({ name }) => known.named(name) ?? []);
  return {
    all: asKnown(listed.all),
    exact: (text) => known.exact(text),
    named: (text) => known.named(text),
    withWords: (text) => asKnown(listed.withWords(text)),
    near: (text) => asKnown(listed.near(text)),
    suggest: (text) => asKnown(listed.suggest(text)),
  };
}

function playersCreatures(book: Rulebook): Lookup<Creature> {
  const known = book.bestiaryUnder(book.rules, 'not secret');
  if (!hidesEveryFigure(book)) return known;
  const builtIn = book.rules.lineage.map((id) => ruleSetIn(BUILT_IN_BOOK, id)).find(Boolean);
  return unlisted(known, BUILT_IN_BOOK.bestiaryUnder(builtIn, 'all'));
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
