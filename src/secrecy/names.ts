// Which creatures players may name. Code that reads or suggests a target gets a rulebook with only those creatures.

import type { Creature } from '../model/creature.js';
import type { Lookup } from '../parsing/names.js';
import { builtInOf } from '../rules/built-in.js';
import { creatureNamed } from '../rules/kinds.js';
import { limitedSearch } from '../rules/limited-search.js';
import { BUILT_IN_BOOK, Rulebook } from '../rules/rulebook.js';
import { translatedCreatures } from '../rules/translated-names.js';
import { hidesEveryStat, isHidden, withoutGivenStats } from './stats.js';

/**
 * Players can type the name of any creature in `known`, but only those also in `listed` are suggested or guessed at.
 * A hidden creature is listed without the house's stats, so that lists of what the game can play give nothing away.
 */
class VisibleCreatures implements Lookup<Creature> {
  readonly #known: Lookup<Creature>;
  readonly #listed: Lookup<Creature>;
  readonly #search: ReturnType<typeof limitedSearch>;

  constructor(
    private readonly book: Rulebook,
    private readonly isGm: boolean,
  ) {
    this.#known = translatedCreatures(book, isGm ? book.bestiary : book.bestiaryUnder(book.rules, 'not secret'));
    this.#listed =
      isGm || !hidesEveryStat(book)
        ? this.#known
        : translatedCreatures(book, BUILT_IN_BOOK.bestiaryUnder(builtInOf(book.rules), 'all'));
    this.#search = limitedSearch(this.#listed);
  }

  #asKnown(creatures: readonly Creature[]): Creature[] {
    if (this.#listed === this.#known) return [...creatures];
    return creatures.flatMap(({ name }) => creatureNamed(this.#known, name) ?? []);
  }

  #asOffered(creatures: readonly Creature[]): readonly Creature[] {
    const { book, isGm } = this;
    if (isGm || (!hidesEveryStat(book) && !book.visibility?.hiddenKinds().size)) return creatures;
    return this.#asKnown(creatures).map((each) => (isHidden(book, each) ? withoutGivenStats(each) : each));
  }

  get all(): readonly Creature[] {
    return this.#asOffered(this.#listed.all);
  }

  exact(text: string): Creature | undefined {
    return this.#known.exact(text);
  }

  named(text: string): Creature | undefined {
    return this.#known.named(text);
  }

  anyBeginsWith(text: string): boolean {
    return this.#known.anyBeginsWith(text);
  }

  withWords(text: string): Creature[] {
    return this.#asKnown(this.#search('withWords', text));
  }

  near(text: string): Creature[] {
    return this.#asKnown(this.#search('near', text));
  }

  suggest(text: string): readonly Creature[] {
    return this.#asOffered(this.#listed.suggest(text));
  }
}

/** The book as somebody at a table may read it. Nothing is looked up until it is asked for. */
export function withSecretsHidden(
  book: Rulebook,
  isGm: () => boolean,
  readHiddenKinds: () => string[],
  typedIn = book.typedIn,
): Rulebook {
  let hiddenKinds: ReadonlySet<string> | undefined;
  return new Rulebook(
    book,
    book.settings.rules,
    {
      creaturesOf: (playing) => new VisibleCreatures(playing, isGm()),
      hiddenKinds() {
        hiddenKinds ??= new Set(readHiddenKinds());
        return hiddenKinds;
      },
    },
    typedIn,
  );
}
