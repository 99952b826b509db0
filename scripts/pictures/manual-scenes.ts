// The pictures of the README and of the manual's first page.

import { type Exchange, Rehearsal } from './rehearsal.js';

export interface Picture {
  name: string;
  shown: Exchange[];
  /** A phone's width, unless given. */
  width?: number;
}

/** Follows the steps of docs/first-evening.md. */
export async function manualPictures(): Promise<Picture[]> {
  const evening = new Rehearsal();
  await evening.play(`
    /table gm role role:gm
    /house settings rules:5e`);
  const question = await evening.play(`
    /seat Ada
    /turn target:6 skeletons`);
  const firstRoll = await evening.play(`
    /press Level as Cleric: Level 4 Cleric
    /dice 9 17 4 11 19 6
    16`);
  const odds = await evening.play('/odds target:4 wights');
  await evening.play(`
    /rest
    /seat Greta role:gm
    /encounter prepare name:The Crypt target:6 skeletons
    /encounter prepare name:The Crypt target:wight disguise:Pale Lady
    /encounter start name:The Crypt
    /seat Ada
    /dice 3 12 8 5 16 20 15
    /press Turn
    /seat Greta role:gm
    /encounter slay target:skeleton 6
    /encounter next`);
  const board = await evening.play('/encounter show');
  const tools = await evening.play('/press GM tools');
  return [
    { name: 'question', shown: question, width: 480 },
    { name: 'turn', shown: firstRoll.slice(-1), width: 560 },
    { name: 'odds', shown: odds, width: 480 },
    { name: 'board', shown: board, width: 480 },
    { name: 'gm-tools', shown: tools, width: 480 },
  ];
}
