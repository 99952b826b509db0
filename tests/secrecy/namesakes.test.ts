// A player's creature may share its name with a secret creature of the house, and must show nothing of that one.
import { expect, test } from 'vitest';
import { exportCampaign, importCampaign } from '../support/campaigns.js';
import { evilGame } from '../support/commanding.js';
import { openGame } from '../support/in-process.js';
import { ADA, BRAN, GM } from '../support/secret-game.js';
import { TwoWorlds } from '../support/two-worlds.js';

const makeSecret = (admin, name) =>
  admin.do(
    `/house creature set name:${name} hd:8 will:+4 int:17 secret:true`,
    `/house resistance set creature:${name} value:5`,
  );

const command = (player, target) => player.do(`/turn target:${target} effect:command ability:10 rolls:1`);

async function boardWithFollowers(gm) {
  await gm.press(await gm.run('/character show character:Morwen'), 'Put them on the board');
  const { text } = await gm.do('/encounter show');
  expect(text).toMatch(/Commanded by Morwen.*3 HD/s);
  return text;
}

const SECRETS = /resistance|Int 17/;

const NAMESAKES = [
  ['Gloom', 'Gloom (HD 3, Will +3)'],
  ['Draugr', 'draugr'],
  ['Draugr', 'draugr named Bob'],
];

test.each(NAMESAKES)('a secret %s does not reach a commanded “%s”', async (name, target) => {
  const { admin, gm, ada } = await evilGame('pathfinder', 9);
  await makeSecret(admin, name);
  await command(ada, target);
  expect(await boardWithFollowers(gm)).not.toMatch(SECRETS);
});

test.each(NAMESAKES)('nor does a secret %s reach “%s” through a campaign file', async (name, target) => {
  const old = await evilGame('pathfinder', 9);
  await makeSecret(old.admin, name);
  await command(old.ada, target);
  const file = await exportCampaign(old.admin);
  const { admin, gm } = await openGame();
  await importCampaign(admin, file);
  expect(await exportCampaign(admin)).toBe(file);
  expect(await boardWithFollowers(gm)).not.toMatch(SECRETS);
});

test("nor does it reach a creature that comes from another table's house", async () => {
  const { admin, gm, ada } = await evilGame('pathfinder', 9);
  const crypt = '20';
  await admin.in(crypt).run('/table open name:Crypt');
  await admin.in(crypt).do('/house creature set name:Gloom hd:3 will:+3');
  await ada.do('/character edit name:Sela');
  await ada.in(crypt).do('/character create name:Morwen level:9 alignment:evil');
  await command(ada.in(crypt), 'gloom');
  await makeSecret(admin, 'Gloom');
  await admin.in(crypt).press(await admin.in(crypt).run('/table close'), 'Close');
  expect(await boardWithFollowers(gm)).not.toMatch(SECRETS);
});

test.each(NAMESAKES)('players cannot tell a world with a secret %s from one without, by “%s”', async (name, target) => {
  const worlds = new TwoWorlds();
  await worlds.run(GM, '/house settings rules:pathfinder own-dice:everyone');
  await worlds.runIn(0, GM, `/house creature set name:${name} hd:8 will:+4 secret:true`);
  await worlds.runIn(0, GM, `/house resistance set creature:${name} value:5`);
  await worlds.run(ADA, '/character create name:Morwen level:9 alignment:evil ability:10');
  await worlds.run(ADA, `/turn target:${target} effect:command rolls:1`);
  await worlds.use(GM, await worlds.run(GM, '/character show character:Morwen'), 'character: put on the board');
  await worlds.run(ADA, '/character show');
  await worlds.run(BRAN, '/odds target:all level:5 ability:10');
  const [board] = await worlds.run(ADA, '/encounter show');
  expect(board.card.fields[0].value).toContain('Commanded by Morwen');
});
