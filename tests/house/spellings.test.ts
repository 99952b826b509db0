import { expect, test } from 'vitest';
import { openGame } from '../support/in-process.js';

const ODDS = 'level:5 ability:16';

test.each([
  ['5e', 'Specters', /Spectre/],
  ['5e-2024', 'Specters', /Spectre/],
  ['3.5', 'Spectres', /Specter/],
])('%s says %s, however they are typed', async (rules, own, other) => {
  const { admin } = await openGame();
  await admin.do(`/house settings rules:${rules}`);
  for (const typed of ['specters', 'spectres']) {
    const { text } = await admin.do(`/odds target:2 ${typed} ${ODDS}`);
    expect(text).toContain(`2 ${own}`);
    expect(text).not.toMatch(other);
  }
  expect((await admin.do('/rules')).text).not.toMatch(other);
});

test('a house has one creature under both spellings', async () => {
  const { admin, store } = await openGame();
  await admin.do('/house creature set name:Spectre hd:1', '/house creature set name:Fen Shade row:Spectre');
  await admin.do('/house settings rules:5e', '/house creature set name:Specter save:3');
  await admin.do('/house resistance set creature:specter value:2');
  const names = () => store.houses.of('100').creatures.map(({ name }) => name);
  expect(names()).toEqual(['Spectre', 'Fen Shade']);
  expect((await admin.do(`/odds target:fen shade ${ODDS}`)).fields.Chance).toMatch(/^50%/);
  expect((await admin.do('/odds target:specter level:1 rules:d20')).fields.Needs).toMatch(/^16\+/);
  await admin.do('/house creature remove name:specter');
  expect(names()).toEqual(['Fen Shade']);
});

test('a board keeps its creature, and its secret, when the game spells it otherwise', async () => {
  const { admin, gm, ada } = await openGame();
  await admin.do('/house settings rules:5e', '/house creature set name:Specter save:3');
  await gm.do('/encounter add target:2 specters hidden:true');
  await admin.do('/house settings rules:bx');
  expect((await gm.do('/odds target:spectres level:6')).fields.Needs).toMatch(/^9\+/);
  expect((await ada.do('/odds target:spectre #2 level:6')).fields.Needs).toBe('hidden');
});

test('3.5 knows the plain skeleton and zombie by the names that its adventures print', async () => {
  const { admin } = await openGame();
  await admin.do('/house settings rules:3.5');
  const { content } = await admin.do(`/odds target:Human Commoner Zombies (4), a human warrior skeleton ${ODDS}`);
  expect(content).toContain('4 Zombies and a Skeleton');
});
