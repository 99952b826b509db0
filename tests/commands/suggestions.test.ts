import { expect, test } from 'vitest';
import { openGame } from '../support/in-process.js';

test.each([
  ['/turn target:6 skel', ['6 Skeletons', '6 Skeleton Warriors']],
  ['/turn target:a wight and 2 gho', ['a wight and 2 Ghouls', 'a wight and 2 Ghosts']],
  ['/turn target:twelve zom', ['twelve Zombies']],
  ['/turn target:one zom', ['one Zombie']],
  ['/turn target:vampyre', ['Vampire']],
  ['/turn target:liches', ['Liches']],
  ['/turn target:3 x 4+1 HD', ['3 x 4+1 HD']],
  ['/turn target:skeleton x6', ['skeleton x6']],
  ['/turn target:imp', []],
  ['/odds rules:2d6 target:imp', ['Imp']],
  ['/turn target:ghoul class:spe', ['Speaker for the Dead']],
  ['/turn target:ghoul character:prot 4', ['Protector 4']],
  ['/combine target:lich clerics:Ada, ', ['Ada, Bran']],
  ['/combine target:lich clerics:Ada, cav 2', ['Ada, Cavalier 2']],
  ['/combine target:lich clerics:Ada, Bran focus:b', ['Bran']],
  ['/house creature set name:Bog Lord', ['Bog Lord']],
  ['/house creature set name:Bog row:wig', ['Wight', 'wig']],
  ['/house settings new-day:04:00 berl', ['04:00 Europe/Berlin']],
])('%s suggests %j', async (line, expected) => {
  const { admin, ada, bran } = await openGame();
  await ada.do('/character create name:Ada level:1');
  await bran.do('/character create name:Bran level:1');
  expect(await admin.suggest(line)).toEqual(expected);
});

test('every suggested target is one that /turn takes', async () => {
  const { gm } = await openGame();
  for (const typed of ['', '3 ', 'a ghoul, two ']) {
    const targets = await gm.suggest(`/turn target:${typed}`);
    expect(targets).toHaveLength(16);
    for (const target of targets) await gm.do(`/turn target:${target} character:priest 5`);
  }
});

test('a player is offered their own characters, the board first, and nothing of the house', async () => {
  const { ada, bran, gm } = await openGame();
  await ada.do('/character create name:Ada level:1');
  await bran.do('/character create name:Bran level:1');
  await gm.do('/encounter add target:Bog Lord 7 HD');
  expect(await ada.suggest('/turn target:ghoul character:')).toEqual(['Ada']);
  expect((await ada.suggest('/turn target:')).slice(0, 3)).toEqual(['all', 'Bog Lord', 'Skeleton']);
  expect(await gm.suggest('/encounter remove target:')).toEqual(['all', 'Bog Lord']);
  expect(await ada.suggest('/house creature set name:')).toEqual([]);
});
