import { Document, visit } from 'yaml';
import type { House, HouseClass, HouseCreature } from '../../model/house.js';
import { ratioText } from '../../text/values.js';

export const HOUSE_FORMAT = 1;

const GUIDE = ` A house for the Turn Undead bot. Edit it, then load it with /house import.
 It holds only what this house changes. For example:

   settings:
     rules: d20
   default-resistance: 2
   base: 14 11 7 4
   classes:
     Templar: { btm: 3, qty: 1/1, dur: 1/2, uses: 1/2, add: 2 }
   creatures:
     Bog Lord:
       free-willed: yes
       resistance: 4
       hd: { d20: 7 }
       row: { 2d6: N 11 9 7 T T D D D }`;

const classFields = ({ btm, qty, dur, uses, add }: HouseClass): object => ({
  btm: btm?.toString(),
  qty: qty && ratioText(qty),
  dur: dur && ratioText(dur),
  uses: uses && ratioText(uses),
  add: add?.toString(),
});

const creatureFields = ({ nature, freeWilled, resistance, hd, row }: HouseCreature): object => ({
  kind: nature,
  'free-willed': freeWilled === undefined ? undefined : freeWilled ? 'yes' : 'no',
  resistance: resistance?.toString(),
  hd,
  row,
});

// A Map, because a name may be any text, and keeps its place even when it looks like a number.
const byName = <Item extends { name: string }>(items: Item[], fields: (item: Item) => object): object | undefined =>
  items.length > 0 ? new Map(items.map((item) => [item.name, fields(item)])) : undefined;

export function houseToYaml(house: House): string {
  const contents = {
    format: String(HOUSE_FORMAT),
    settings: Object.keys(house.settings).length > 0 ? house.settings : undefined,
    'default-resistance': house.defaultResistance?.toString(),
    base: house.base?.join(' '),
    classes: byName(house.classes, classFields),
    creatures: byName(house.creatures, creatureFields),
  };
  const document = new Document(contents, { schema: 'failsafe', aliasDuplicateObjects: false });
  document.commentBefore = GUIDE;
  visit(document, {
    Map(_, map, ancestors) {
      // Below the document, each level is a map and a pair: these are a creature's figures for each rule set.
      map.flow = ancestors.length > 5;
    },
  });
  return document.toString({ lineWidth: 0 });
}
