// The commanded, where they meet a change of game, undo, other tables and other clerics.
import { expect, test } from 'vitest';
import { exportCampaign, importCampaign } from '../support/campaigns.js';
import { evilGame } from '../support/commanding.js';
import { expectRefusal } from '../support/user.js';

/** Morwen, of level 4, commands 4 skeletons on the board. */
async function withFourSkeletons() {
  const game = await evilGame('3.5', 4);
  await game.gm.do('/encounter add target:4 skeletons');
  await game.ada.do('/turn target:all rolls:12 9');
  return game;
}

test.each(['bx', '2e', 'osric'])('they stay with their cleric when the fight ends under %s', async (rules) => {
  const { admin, gm, ada, commands } = await withFourSkeletons();
  await admin.do(`/house settings rules:${rules}`);
  expect(await exportCampaign(gm)).toMatch(/commands:\n +- { creature: Skeleton, count: 4/);
  await gm.do('/encounter end');
  await ada.do('/rest');
  await admin.do('/house settings rules:3.5');
  expect(await commands()).toBe('4 of 4 Hit Dice\n4 Skeletons');
});

test('those on a board count for a cleric whose class is in its feminine form', async () => {
  const { gm, ada, commands } = await evilGame('3.5', 4);
  await ada.do('/character edit feminine:true');
  await gm.do('/encounter add target:4 skeletons');
  await ada.do('/turn target:all rolls:12 9');
  expect(await commands()).toMatch(/^4 of 4 Hit Dice/);
  expect(await exportCampaign(gm)).toMatch(/commands:\n +- { creature: Skeleton, count: 4/);
});

test('a command for one encounter does not come to last by a change of game', async () => {
  const { admin, gm, ada, commands } = await evilGame('2e', 4);
  await gm.do('/encounter add target:4 skeletons');
  expect((await ada.do('/turn target:all rolls:12')).fields.Result).toMatch(/4 of 4 commanded/);
  await admin.do('/house settings rules:pathfinder');
  await gm.do('/encounter end');
  expect(await commands()).toBeUndefined();
});

test("an export under another game keeps each command's length", async () => {
  const { admin, gm, ada, commands } = await withFourSkeletons();
  await admin.do('/house settings rules:osric');
  const [there, adaThere] = [admin, ada].map((user) => user.with({ guildId: '200' }));
  await importCampaign(there, await exportCampaign(gm));
  await adaThere.do('/rest');
  expect(await commands(adaThere)).toMatch(/4 Skeletons/);
});

test('undo does not take a cleric past the limit', async () => {
  const { gm, ada, commands } = await withFourSkeletons();
  const slain = await gm.do('/encounter slay target:skeletons');
  await ada.in('20').do('/turn target:2 zombies rolls:12 9');
  expectRefusal(await gm.press(slain, 'Undo'), /Morwen would command more than/);
  expect(await commands()).toBe('4 of 4 Hit Dice\n2 Zombies');
});

test.each(['/encounter end', '/encounter slay target:skeletons', '/encounter remove target:skeletons'])(
  '%s cannot be undone once the cleric is at another table',
  async (line) => {
    const { gm, ada } = await withFourSkeletons();
    const done = await gm.do(line);
    await ada.in('20').do('/turn target:1 wight rolls:1 2');
    await gm.in('20').press(await gm.in('20').do('/table open'), 'Bring');
    expectRefusal(await gm.press(done, 'Undo'), /a cleric .* has moved to another table/);
  },
);

test("`all` and Turn take in a villain's army, and never the cleric's own", async () => {
  const { gm, ada, bran } = await withFourSkeletons();
  await gm.do(
    '/character create name:Malak level:8 alignment:evil ability:10 secret:true',
    '/encounter add target:2 zombies',
  );
  await gm.run('/turn character:Malak target:zombies rolls:12 9 secret:true');
  expect((await ada.do('/odds target:all')).content).toMatch(/against 2 Zombies:/);
  await bran.do('/character create name:Odo level:1 ability:10');
  const card = await bran.press(await bran.do('/encounter show'), 'Turn');
  expect(card.content).toMatch(/Odo against 4 Skeletons and 2 Zombies/);
});

test('a cleric cannot come to command more than the bot can keep', async () => {
  const { gm, ada } = await evilGame('osric', 20);
  await gm.do('/character edit character:Morwen name:Old');
  const character = `{ level: 20, alignment: evil, player-id: "${ada.id}", commands: [{ creature: Zombie, count: 999 }] }`;
  await importCampaign(gm, `format: 1\ncharacters:\n  Morwen: ${character}`);
  expectRefusal(await ada.run('/turn character:Morwen target:6 skeletons'), /more creatures than I can keep/);
  await gm.do('/encounter add target:6 skeletons');
  expectRefusal(await ada.run('/turn character:Morwen target:all'), /more creatures than I can keep/);
  expect((await ada.do('/turn character:Morwen target:1 skeleton')).fields.Result).toMatch(/1 of 1 commanded/);
});
