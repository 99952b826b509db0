// Reduces a list of any length to the little that a preview needs.

import { groupedBy } from '../../basics/grouping.js';
import { LIMITS } from '../../basics/limits.js';
import { Refusal } from '../../basics/refusal.js';
import { clip, numeral } from '../../basics/words.js';
import { sum } from '../../engine/dice.js';
import { nameKey } from '../../text/names.js';
import type { Cell, RowSink } from './cells.js';
import { FIGURE_NEEDED, isBlank, missingColumn, NAME_NEEDED, withoutTextGuard } from './cells.js';
import type { Column, Heading } from './columns.js';
import { readHeading } from './columns.js';
import type { CreatureType } from './creature-types.js';
import { typeOf, UNTYPED } from './creature-types.js';
import type { Figures, Texts } from './figures.js';
import { figuresOf, isSigned } from './figures.js';

export interface ListRow {
  line: number;
  name: string;
  figures: Figures;
  isSaveWorkedOut?: true;
  fault?: string;
}

export interface RowsOfType extends CreatureType {
  count: number;
  /** None, where the type cannot be kept: no cleric turns it, or it has too many rows. */
  rows: ListRow[];
}

export interface MonsterList {
  /** The headings that each column was taken from. */
  taken: [Column, string[]][];
  leftOutColumns: string[];
  /** Rows whose cells do not line up, so that their type is not known. */
  broken: ListRow[];
  /** In a list without types there is one, with no label. */
  types: RowsOfType[];
}

/** Room for a full house, and as many rows again that are repeated or unreadable. */
export const MOST_ROWS = 2 * LIMITS.houseCreatures;
const MOST_IN_DOUBT = 50_000;
const MOST_TYPES = 200;
const MOST_HEADINGS = 1000;
const LONGEST_CELL = 200;

const LUMPED: CreatureType = { label: 'further types', meaning: 'other' };
const OF_SAVES: readonly Column[] = ['save', 'wisdom', 'saving throws', 'proficient', 'traits'];
const NOT_ENOUGH: readonly Column[] = ['name', 'type', 'wisdom', 'saving throws', 'proficient', 'traits'];

export const tooManyRows = (): Refusal =>
  new Refusal(
    `That is too many rows to keep: a house has at most ${numeral(LIMITS.houseCreatures)} creatures. With a Type column, only the undead and the demons count.`,
  );

interface Held {
  line: number;
  cells: Cell[];
  fault: string | undefined;
}

type Pile = CreatureType & { count: number; held: Held[] };

export class Sieve implements RowSink {
  readonly #seen = new Set<Heading>();
  /** Those with at least one cell that suits them. */
  readonly #filled = new Set<Heading>();
  readonly #piles = new Map<string, Pile>();
  readonly #broken: Held[] = [];
  #rows = 0;
  #inDoubt = 0;

  heading(levels: readonly string[]): Heading {
    const heading = readHeading(levels);
    if (this.#seen.size < MOST_HEADINGS) this.#seen.add(heading);
    return heading;
  }

  row(line: number, given: readonly Cell[], fault?: string): void {
    const cells = given.filter(([, text]) => !isBlank(text)).sort(([a], [b]) => a.rank - b.rank);
    if (cells.length === 0) return;
    this.#rows++;
    if (fault) {
      if (this.#broken.push({ line, cells, fault }) > MOST_ROWS)
        throw new Refusal(`Line ${this.#broken[0]?.line}: ${fault} Thousands more are the same.`);
      return;
    }
    for (const [heading, text] of cells)
      if (heading.suits?.(withoutTextGuard(text), this.#rows) ?? true) this.#filled.add(heading);
    const pile = this.#pileOf(typeOf(cells.filter(([{ column }]) => column === 'type')));
    if (++pile.count > MOST_ROWS || pile.meaning === 'other') return;
    if (pile.meaning !== 'unknown' || ++this.#inDoubt <= MOST_IN_DOUBT) pile.held.push({ line, cells, fault });
  }

  #pileOf(type: CreatureType): Pile {
    const isTurned = type.meaning === 'undead' || type.meaning === 'demon';
    const key = isTurned ? type.meaning : `${type.meaning} ${type.label.toLowerCase()}`;
    const known = this.#piles.get(key);
    if (known) return known;
    if (!isTurned && type !== LUMPED && this.#piles.size >= MOST_TYPES) return this.#pileOf(LUMPED);
    const pile = { ...type, count: 0, held: [] };
    this.#piles.set(key, pile);
    return pile;
  }

  /** In a list with Hit Dice and no CR, a save or a Wisdom is some other game's. */
  #takenHeadings(): Heading[] {
    const headings = [...new Set([...this.#seen, ...this.#filled])];
    const usable = headings.filter((heading) => this.#filled.has(heading));
    const has = (wanted: Column): boolean => usable.some(({ column }) => column === wanted);
    const taken = usable.filter(({ column }) => column && (has('cr') || !has('hd') || !OF_SAVES.includes(column)));

    const labels = headings.map(({ label }) => label);
    const named = headings.filter((heading) => heading.column && (!heading.suits || taken.includes(heading)));
    if (!named.some(({ column }) => column === 'name')) throw missingColumn(NAME_NEEDED, labels);
    if (!named.some((heading) => isKind(heading) || !NOT_ENOUGH.includes(heading.column ?? 'name')))
      throw missingColumn(FIGURE_NEEDED, labels);
    if (this.#rows === 0) throw new Refusal('That file has a header, but no creatures under it.');
    return taken;
  }

  finish(): MonsterList {
    const taken = this.#takenHeadings();
    const typeHeadings = taken.filter(({ column }) => column === 'type');
    const piles = [...this.#piles.values()];
    const untyped = piles.find(({ label }) => label === UNTYPED.label);
    // Our own `kind` may be left empty. Under any other heading, an empty type may be a bear's.
    const keepsUntyped = typeHeadings.every(isKind) && piles.every((pile) => pile === untyped || isKept(pile));
    if (untyped && keepsUntyped) Object.assign(untyped, { label: '', meaning: 'undead' });
    if (sum(piles.filter(isKept).map(({ count }) => count)) > MOST_ROWS) throw tooManyRows();

    const offered = onOffer(piles);
    const rowsOf = rowReader(
      taken,
      piles.flatMap(({ held }) => held),
    );
    const takenLabels = taken.map(({ label }) => label);
    return {
      taken: groupedBy(taken, ({ column }) => `${column}`).map((same) => [
        same[0].column ?? 'name',
        [...new Set(same.map(({ label }) => label))],
      ]),
      leftOutColumns: [
        ...new Set(
          [...this.#seen]
            .filter((each) => (!each.column || each.suits || this.#filled.has(each)) && !taken.includes(each))
            .map(({ label }) => label),
        ),
      ].filter((label) => label && !takenLabels.includes(label)),
      broken: this.#broken.map(rowsOf),
      types: piles.map((pile) => {
        const { held, ...type } = pile;
        return { ...type, rows: isKept(pile) || offered.includes(pile) ? held.map(rowsOf) : [] };
      }),
    };
  }
}

const isKind = ({ label }: Heading): boolean => nameKey(label) === 'kind';

export const isKept = ({ meaning }: CreatureType): boolean => meaning === 'undead' || meaning === 'demon';

/** The unknown types whose rows are kept until the question is answered: as many as fit, the likely and the small first. */
function onOffer(piles: readonly Pile[]): Pile[] {
  const doubt = ({ label }: Pile): number => Number(!/^[ud]/i.test(label));
  const whole = piles.filter(({ meaning, count, held }) => meaning === 'unknown' && held.length === count);
  let room = MOST_ROWS;
  return whole
    .sort((a, b) => doubt(a) - doubt(b) || a.count - b.count)
    .filter(({ count }) => {
      if (count > room) return false;
      room -= count;
      return true;
    });
}

function rowReader(taken: readonly Heading[], all: readonly Held[]): (held: Held) => ListRow {
  const isTaken = new Set(taken);
  const modifiers = new Set(
    all.flatMap(({ cells }) =>
      cells
        .filter(([{ column, label }, text]) => column === 'wisdom' && (isSigned(text) || /mod|bonus/i.test(label)))
        .map(([heading]) => heading),
    ),
  );
  return ({ line, cells, fault }) => {
    const texts: Texts = {};
    for (const [heading, text] of cells) {
      const { column } = heading;
      if (!column || !(isTaken.has(heading) || column === 'name')) continue;
      if (column === 'traits') texts.traits = `${texts.traits ?? ''} ${text}`;
      else texts[column] ??= clip(withoutTextGuard(text), LONGEST_CELL);
    }
    const name = texts.name ?? '';
    if (fault) return { line, name, figures: {}, fault };
    const wisdom = cells.find(([{ column }]) => column === 'wisdom');
    const { figures, isSaveWorkedOut } = figuresOf(texts, wisdom !== undefined && modifiers.has(wisdom[0]));
    return { line, name, figures, ...(isSaveWorkedOut && { isSaveWorkedOut }) };
  };
}
