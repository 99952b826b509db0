import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { DAY_MS } from '../../src/basics/limits.js';
import { exportCampaign, importCampaign, previewCampaign } from '../support/campaigns.js';
import { evilGame } from '../support/commanding.js';
import { openGame } from '../support/in-process.js';
import { openGameInLanguages } from '../support/languages.js';
import { expectRefusal } from '../support/user.js';

test("a table's export has what it inherits, but a self-appointed GM's has none of the server's secrets", async () => {
  const { admin, ada } = await openGame();
  await admin.do(
    '/house settings rules:bx',
    '/house creature set name:Bog Lord hd:5',
    '/house creature set name:Pale Rider hd:9 secret:true',
    '/encounter prepare name:Vault target:pale rider',
  );
  await admin.in('20').do('/table open', '/house creature set name:Bog Lord free-willed:true');
  expect(parse(await exportCampaign(admin.in('20'))).house).toEqual({
    settings: { rules: 'bx' },
    creatures: { 'Bog Lord': { 'free-willed': 'yes', hd: { bx: 5 } }, 'Pale Rider': { hd: { bx: 9 }, secret: 'yes' } },
  });

  await admin.run('/table gm role');
  const stranger = ada.with({ isUninvited: true, hasOwnInstall: true }).in('30');
  await stranger.do('/table open');
  expect(await exportCampaign(stranger)).toContain('Bog Lord');
  expect(await exportCampaign(stranger)).not.toMatch(/Pale|Vault/);
  expectRefusal(await previewCampaign(stranger, 'format: 1\nrooms: { Guess: pale rider }'), /no creature/);
});

test("a table's game that replaces the server's of the same id travels whole", async () => {
  const { admin } = await openGame();
  const install = async (gm, game) =>
    gm.press(await gm.upload('a.yaml', `format: 1\nsettings: { rules: ours }\nrule-sets: { ours: ${game} }`), 'Apply');
  await install(admin, '{ extends: bx, again: always }');
  await admin.in('20').do('/table open');
  await install(admin.in('20'), '{ extends: ours, title: Mine }');
  const elsewhere = admin.with({ guildId: '200' });
  await importCampaign(elsewhere, await exportCampaign(admin.in('20')));
  expect(parse(await exportCampaign(elsewhere)).house['rule-sets'].ours).toMatchObject({
    again: 'always',
    title: 'Mine',
  });
});

test('a room is exported as it was read, where its words would now mean something else', async () => {
  const { admin } = await openGame();
  await admin.do('/house creature set name:Bog Lord hd:5', '/encounter prepare name:Fen target:2 lords');
  expect(parse(await exportCampaign(admin)).rooms.Fen).toBe('2 lords');
  await admin.do('/house creature set name:Crypt Lord hd:9');
  const elsewhere = admin.with({ groupId: '7' });
  await elsewhere.do('/table open');
  await importCampaign(elsewhere, await exportCampaign(admin));
  expect((await elsewhere.do('/encounter start name:Fen')).content).toContain('2 Bog Lords');
});

test('closing a table gives its campaign file, before and after', async () => {
  const { gm, ada } = await openGame();
  await gm.do('/table open', '/encounter prepare name:Crypt target:3 wights');
  await ada.do('/character create name:Odo level:3');
  await gm.do('/character create name:Malak level:9 secret:true');
  const file = await exportCampaign(gm);
  expect(parse(file).characters.Malak).toMatchObject({ level: 9, secret: 'yes' });
  const question = await gm.run('/table close');
  const closed = await gm.press(question, 'Close');
  expect([question, closed].map(({ files }) => `${files['campaign.yaml']}`)).toEqual([file, file]);
});

test('the commanded and a spent Greater Turning travel, and a command that a new day ends still ends', async () => {
  const { admin, ada, bran, gm, world, commands } = await evilGame();
  await gm.do('/encounter add target:2 skeletons disguise:Old Monk');
  await ada.do('/turn target:all', '/turn target:a zombie rolls:20 12');
  await bran.do('/character create name:Sol level:4 ability:14', '/turn target:wight effect:greater');
  const there = (user) => user.with({ guildId: '200' });
  await importCampaign(there(admin), await exportCampaign(admin));
  // A sheet lists those on this channel's board first, and the board does not travel.
  const inAnyOrder = (text) => text.split(/\n|, /).sort();
  expect(inAnyOrder(await commands(there(ada)))).toEqual(inAnyOrder(await commands()));
  expect(await commands(there(ada))).toMatch(/hidden.*2 Old Monks/s);
  expectRefusal(await there(bran).run('/turn target:wight effect:greater'), /has used Greater Turning today/);

  const text = `format: 1
house: { settings: { rules: osric, new-day: "04:00 UTC" } }
characters: { Morwen: { level: 9, alignment: evil, commands: { creature: ghouls, count: 2 } } }`;
  const elsewhere = admin.with({ guildId: '300' });
  await importCampaign(elsewhere, text);
  expect(await commands(elsewhere)).toContain('2 Ghouls');
  world.time += DAY_MS;
  expect(`${await commands(elsewhere)}`).not.toContain('Ghouls');
});

test('a priest who is waiting on penance still is after the move', async () => {
  const { admin } = await openGame();
  await admin.do('/house settings rules:shadowdark', '/character create name:Ada level:3 ability:16');
  await admin.do('/turn target:skeleton rolls:1');
  const elsewhere = admin.with({ guildId: '200' });
  await importCampaign(elsewhere, await exportCampaign(admin));
  expect((await elsewhere.run('/character show')).fields['Uses left']).toMatch(/penance/);
});

test("a file may be in its GM's language, and is exported in English", async () => {
  const { admin } = await openGameInLanguages();
  const german = admin.with({ locale: 'de' });
  const preview = await previewCampaign(german, 'format: 1\nrooms: { Gruft: 2W4 Skelette und ein Ghul }');
  await german.press(preview, preview.labels[0]);
  expect(parse(await exportCampaign(german)).rooms).toEqual({ Gruft: '2d4 Skeleton and 1 Ghoul' });
});

test('a table whose game no longer exists can still be closed, and gives its file', async () => {
  const { gm, ada, store, reader } = await openGame();
  await gm.do('/table open', '/encounter prepare name:Crypt target:3 wights', '/encounter start name:Crypt');
  await ada.do('/character create name:Odo level:3');
  store.houses.save(store.tables.linkedTo('100', '10').id, 'old', {
    settings: { rules: 'gone' },
    classes: [],
    creatures: [],
  });
  reader.allow('gone');
  const closed = await gm.press(await gm.run('/table close'), 'Close');
  expect(`${closed.files['campaign.yaml']}`).toMatch(/rules: gone.*Odo.*Crypt.*left/s);
});

test('a character whose class stayed behind at a closed table travels with that class', async () => {
  const { admin, ada } = await openGame();
  await admin.in('20').run('/table open');
  await admin.in('20').do('/house class set name:Templar');
  await ada.in('20').do('/character create name:Odo level:3 class:Templar');
  await admin.in('20').press(await admin.in('20').run('/table close'), 'Close');
  const file = await exportCampaign(admin);
  const elsewhere = await openGame();
  await importCampaign(elsewhere.admin, file);
  expect(await exportCampaign(elsewhere.admin)).toBe(file);
  expect((await elsewhere.admin.run('/turn target:skeleton character:Odo')).content).toMatch(/Odo.*Templar/);
});
