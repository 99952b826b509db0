import { totalCount } from '../../basics/numbers.js';
import { Refusal } from '../../basics/refusal.js';
import type { Cell, RowSink } from './cells.js';
import { isBlank } from './cells.js';
import type { Heading } from './columns.js';
import { readHeading } from './columns.js';
import type { CreatureType } from './creature-types.js';
import { typeOf, UNTYPED } from './creature-types.js';
import { HeadingTally, isKind } from './heading-tally.js';
import type { FoundRow } from './list-rows.js';
import { rowReader } from './list-rows.js';
import type { MonsterList } from './monster-list.js';
import { MOST_ROWS, tooManyRows } from './monster-list.js';

const MOST_IN_DOUBT = 50_000;
const MOST_TYPES = 200;

const LUMPED: CreatureType = { label: 'further types', meaning: 'other' };

type Pile = CreatureType & { count: number; held: FoundRow[] };

const isKept = ({ meaning }: CreatureType): boolean => meaning === 'undead' || meaning === 'demon';

/** The unknown types whose rows are kept until the question is answered: as many as fit, the likely and the small first. */
function onOffer(piles: readonly Pile[]): Pile[] {
  const doubt = ({ label }: Pile): number => Number(!/^[ud]/i.test(label));
  const whole = piles.filter(({ meaning, count, held }) => meaning === 'unknown' && held.length === count);
  let space = MOST_ROWS;
  return whole
    .sort((a, b) => doubt(a) - doubt(b) || a.count - b.count)
    .filter(({ count }) => {
      if (count > space) return false;
      space -= count;
      return true;
    });
}

/** Sorts a list of any length into piles by type, and holds only the rows that may be wanted. */
export class Sieve implements RowSink {
  readonly #tally = new HeadingTally();
  readonly #piles = new Map<string, Pile>();
  readonly #broken: FoundRow[] = [];
  #rows = 0;
  #inDoubt = 0;

  heading(levels: readonly string[]): Heading {
    const heading = readHeading(levels);
    this.#tally.see(heading);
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
    for (const cell of cells) this.#tally.count(cell, this.#rows);
    const pile = this.#pileOf(typeOf(cells.filter(([{ column }]) => column === 'type')));
    if (++pile.count > MOST_ROWS || pile.meaning === 'other') return;
    if (pile.meaning !== 'unknown' || ++this.#inDoubt <= MOST_IN_DOUBT) pile.held.push({ line, cells, fault });
  }

  #pileOf(type: CreatureType): Pile {
    const isTurned = isKept(type);
    const key = isTurned ? type.meaning : `${type.meaning} ${type.label.toLowerCase()}`;
    const known = this.#piles.get(key);
    if (known) return known;
    if (!isTurned && type !== LUMPED && this.#piles.size >= MOST_TYPES) return this.#pileOf(LUMPED);
    const pile = { ...type, count: 0, held: [] };
    this.#piles.set(key, pile);
    return pile;
  }

  finish(): MonsterList {
    const { headings, ...columns } = this.#tally.settle();
    if (this.#rows === 0) throw new Refusal('That file has a header, but no creatures under it.');
    const piles = [...this.#piles.values()];
    const untyped = piles.find(({ label }) => label === UNTYPED.label);
    // Under any heading but our own, an empty type may be a bear's.
    const isOursOrNone = headings.filter(({ column }) => column === 'type').every(isKind);
    if (untyped && isOursOrNone && piles.every((pile) => pile === untyped || isKept(pile)))
      Object.assign(untyped, { label: '', meaning: 'undead' });
    const kept = piles.filter(isKept);
    if (totalCount(kept) > MOST_ROWS) throw tooManyRows();

    const wanted = [...kept, ...onOffer(piles)];
    const read = rowReader(
      headings,
      piles.flatMap(({ held }) => held),
    );
    return {
      ...columns,
      broken: this.#broken.map(read),
      types: [
        ...wanted.map(({ held, ...type }) => ({ ...type, rows: held.map(read) })),
        ...piles.filter((pile) => !wanted.includes(pile)).map(({ held: _, ...type }) => ({ ...type, rows: [] })),
      ],
    };
  }
}
