import { Refusal } from '../../src/basics/refusal.js';
import { quote } from '../../src/basics/words.js';
import { handler } from '../../src/chat/command.js';
import type { Suggester } from '../../src/chat/options.js';
import { withCreatures, without } from '../../src/house/edits.js';
import { readCreatureField, readCreatureName } from '../../src/house/fields.js';
import { NATURES } from '../../src/model/creature.js';
import { creatureSpellings } from '../../src/rules/bestiary.js';
import { NATIVE_TABLE } from '../../src/rules/built-in.js';
import { findCreature } from '../../src/rules/planning.js';
import { houseHere } from '../../src/table/house.js';
import { Names } from '../../src/text/names.js';
import { namesOf, orAsTyped, suggestCreature } from '../shared/suggestions.js';
import { changeHouse } from './change.js';

const suggestRow: Suggester = ({ book: { rules } }, typed) =>
  namesOf(new Names((rules.mechanic === 'table' ? rules : NATIVE_TABLE).rows).suggest(typed));

export const CREATURE_HANDLERS = [
  handler({
    path: 'house creature set',
    description: 'Add a creature, or change one',
    options: {
      name: { type: 'text', description: "The creature's name", required: true, suggest: orAsTyped(suggestCreature) },
      hd: { type: 'text', description: 'Its Hit Dice, such as 4 or 4+1' },
      kind: { type: 'choice', description: 'Undead (the default) or demon', choices: NATURES },
      'free-willed': { type: 'boolean', description: 'Whether it has a will, and so a resistance (default: no)' },
      row: {
        type: 'text',
        description: "A row's name, or cells such as N 11 9 7 T T D D D",
        suggest: orAsTyped(suggestRow),
      },
    },
    run(session, { name: typedName, ...given }) {
      const { book } = session;
      const name = readCreatureName(book, typedName);
      if (!book.creatures.exact(name) && (given.hd ?? given.row) === undefined) {
        const [near] = book.creatures.near(name);
        throw new Refusal(
          `${quote(name)} is a new creature, so it needs hd or row.${near ? ` Or did you mean ${near.name}?` : ''}`,
        );
      }
      const fields = (['hd', 'kind', 'free-willed', 'row'] as const).flatMap((field) =>
        field in given ? [readCreatureField(book, book.rules, field, String(given[field]))] : [],
      );
      if (fields.length === 0) throw new Refusal('Give something to set: hd, kind, free-willed or row.');
      return changeHouse(session, (house) => withCreatures(house, [Object.assign({ name }, ...fields)]));
    },
  }),
  handler({
    path: 'house creature remove',
    description: "Remove a house creature, or this house's changes to a built-in one",
    options: {
      name: {
        type: 'text',
        description: "The creature's name",
        required: true,
        suggest: (session, typed) => namesOf(new Names(houseHere(session).creatures, creatureSpellings).suggest(typed)),
      },
    },
    run: (session, values) =>
      changeHouse(session, (house) => {
        const { name } = findCreature(session.book, values.name);
        return { ...house, creatures: without(house.creatures, name) };
      }),
  }),
];
