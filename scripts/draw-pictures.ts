// Redraws the README's pictures from real replies.

import { writeFile } from 'node:fs/promises';
import { Camera } from './pictures/camera.js';
import { type Exchange, Rehearsal } from './pictures/rehearsal.js';

const GM = 'Greta role:gm';

async function scenes(): Promise<[name: string, shown: Exchange, width: number][]> {
  const game = new Rehearsal();
  await game.type('Host', '/table gm role role:gm');
  const turn = await game.type('Ada', '/turn target:6 skeletons level:4', [14, 3, 17, 11, 19]);
  const odds = await game.type('Ada', '/odds target:4 wights');

  await game.type(GM, '/encounter prepare name:The crypt target:6 skeletons');
  await game.type(GM, '/encounter prepare name:The crypt target:vampire disguise:Pale Lady');
  await game.type(GM, '/encounter start name:The crypt');
  await game.type('Ada', '/turn target:skeletons', [14, 3, 17, 11, 19]);
  await game.type(GM, '/encounter slay target:skeleton #6');
  await game.type(GM, '/encounter next');
  const board = await game.type(GM, '/encounter show');
  return [
    ['turn', turn, 560],
    ['board', board, 480],
    ['odds', odds, 480],
  ];
}

const camera = await Camera.open();
try {
  for (const [name, shown, width] of await scenes())
    await writeFile(new URL(`../docs/pictures/${name}.png`, import.meta.url), await camera.shoot([shown], width));
} finally {
  await camera.close();
}
