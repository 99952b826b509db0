import { expect, test } from 'vitest';
import { openGame } from '../support/in-process.js';
import { expectRefusal } from '../support/user.js';

const kindsOn = async (user) => Object.keys((await user.run('/encounter show')).fields);

test('lurkers are not in all, in numbering, suggestions, refusals or history, until they are revealed', async () => {
  const { gm, ada } = await openGame();
  await gm.do('/encounter add target:2 ghouls');
  expect((await gm.do('/encounter add target:3 ghouls and a Bog Lord 7 HD lurking:true')).isPrivate).toBe(true);
  expect((await gm.do('/encounter add target:ghoul')).fields['Ghouls (3)']).toContain('#1–3');
  expect((await ada.do('/odds target:all level:3')).content).toContain('3 Ghouls');
  expect(await ada.suggest('/turn target:bog')).not.toContain('Bog Lord');
  expect((await ada.run('/odds target:bog lord level:3')).content).toMatch(/no creature/);
  expect((await ada.run('/history')).text).not.toMatch(/Bog|lurking|secret/);
  expect(await gm.suggest('/encounter reveal target:bog')).toEqual(['Bog Lord']);

  const revealed = await gm.do('/encounter reveal target:ghouls');
  expect([revealed.isPrivate, Object.keys(revealed.fields)]).toEqual([false, ['Ghouls (6)']]);
  expect(revealed.content).toContain('#4–6');
  await gm.do('/undo');
  expect(await kindsOn(ada)).toEqual(['Ghouls (3)']);
});

test('a lurker stands in the way of no undo, and is undone in private', async () => {
  const { gm, ada } = await openGame();
  await ada.do('/turn target:skeleton level:3');
  await gm.do('/encounter add target:wraith lurking:true');
  await ada.do('/undo');
  const undone = await gm.do('/undo');
  expect([undone.isPrivate, undone.content]).toEqual([true, expect.stringContaining('Wraith')]);
  expect((await ada.run('/history')).text).not.toMatch(/Wraith|secret/);
});

test('reveal lifts one surprise at a time, by command or from the board, and past cards keep the disguise', async () => {
  const { gm, ada } = await openGame();
  await gm.do('/encounter add target:vampire lurking:true disguise:Pale Lady hidden:true');
  const empty = await ada.run('/encounter show');
  expectRefusal(await ada.press(empty, 'GM tools'), /Only a GM/);
  const wings = await gm.press(empty, "GM's view");
  expect(wings.isPrivate).toBe(true);

  const appeared = await gm.press(wings, 'Reveal', 'Pale Lady');
  expect([appeared.isPrivate, Object.keys(appeared.fields)]).toEqual([false, ['Pale Lady']]);
  expect(appeared.text).not.toMatch(/Vampire|HD/);
  expectRefusal(await gm.press(wings, 'Reveal', 'Pale Lady'), /already revealed/);
  expect((await ada.do('/turn target:pale lady level:1')).fields.Needs).toBe('hidden');

  expect((await gm.do('/encounter reveal target:pale lady')).fields.Vampire).not.toContain('HD');
  expect((await gm.do('/encounter reveal target:vampire')).fields.Vampire).toContain('HD');
  expect((await ada.run('/history')).text).toMatch(/against Pale Lady.*\nNeeded: hidden/);
  expectRefusal(await gm.run('/encounter reveal target:vampire'), /nothing to reveal/);
});

test('a disguised creature is turned as what it is', async () => {
  const { gm } = await openGame();
  const needs = async (target) => (await gm.do(`/odds target:${target} level:12`)).fields.Needs;
  const [zombie, vampire] = [await needs('zombie'), await needs('vampire')];
  await gm.do('/encounter add target:vampire', '/encounter edit target:vampire disguise:Zombie');
  expect(await needs('zombie')).toBe(vampire);
  await gm.do('/encounter edit target:zombie disguise:none');
  expect([await needs('zombie'), await kindsOn(gm)]).toEqual([zombie, ['Vampire']]);
});

test.each(['slay', 'remove', 'free', 'attack'])(
  '%s by a true name is private, since Discord would show it',
  async (verb) => {
    const { gm, ada } = await openGame();
    await gm.do('/encounter add target:2 ghouls disguise:Beggar', '/turn target:all character:priest 20 rolls:20 20');
    expect((await gm.do(`/encounter ${verb} target:beggar #1`)).isPrivate).toBe(false);
    const reply = await gm.do(`/encounter ${verb} target:ghoul #2`);
    expect([reply.isPrivate, reply.content]).toEqual([true, expect.stringContaining('Beggar #2')]);
    const shown = await gm.press(reply, "Post the players' board");
    expect([shown.isPrivate, shown.text]).toEqual([false, (await ada.run('/encounter show')).text]);
    expect(shown.text).not.toContain('Ghoul');
  },
);

test('revealing what players can already see says so', async () => {
  const { gm } = await openGame();
  await gm.do('/encounter add target:2 skeletons', '/encounter add target:wight lurking:true');
  expectRefusal(await gm.run('/encounter reveal target:skeletons'), /already see Skeletons/);
  expectRefusal(await gm.run('/encounter reveal target:lich'), /No such/);
});

test('an effect wears off a creature while it lurks', async () => {
  const { gm } = await openGame();
  await gm.do('/encounter add target:skeleton', '/turn target:all character:priest 2 rolls:20');
  await gm.do('/encounter edit target:skeleton lurking:true', '/encounter next rounds:5');
  expect((await gm.do('/encounter reveal target:all')).fields.Skeleton).toMatch(/^Still fighting/);
});

test('players can name a secret creature only where it is openly on their board', async () => {
  const { admin, gm, ada } = await openGame();
  await admin.do('/house creature set name:Mire Hag hd:3 secret:true');
  const ask = (user) => user.run('/odds target:mire hag level:3');
  expectRefusal(await ask(ada), /no creature/);
  expect(await ada.suggest('/turn target:mire')).not.toContain('Mire Hag');
  expect((await ada.do('/odds level:3')).text).not.toContain('Mire Hag');
  expect((await gm.do('/odds level:3 share:true')).text).not.toContain('Mire Hag');
  expect((await gm.do('/odds level:3')).text).toContain('Mire Hag');

  await gm.do('/encounter add target:mire hag');
  expect((await ask(ada)).fields.Needs).toBe((await ask(gm)).fields.Needs);
  expect((await ask(ada)).fields.Needs).toMatch(/^\d+\+/);
  expect(await ada.suggest('/turn target:mire')).toContain('Mire Hag');
  expectRefusal(await ask(ada.in('20')), /no creature/);
});

async function againstVampire(surprise = '') {
  const game = await openGame();
  await game.admin.do('/house settings rules:5e');
  await game.gm.do(`/encounter add target:vampire${surprise}`);
  const fail = (more = '') => game.gm.do(`/turn target:all character:cleric 9 ability:18 rolls:1${more}`);
  return { ...game, fail };
}

test("Legendary Resistance is a GM's, once for each attempt, and counted on the board", async () => {
  const { gm, ada, fail } = await againstVampire();
  for (const times of ['1 time', '2 times', '3 times']) {
    const card = await fail();
    expectRefusal(await ada.press(card, 'Legendary'), /Only a GM/);
    expect((await gm.press(card, 'Legendary')).isPrivate).toBe(false);
    expectRefusal(await gm.press(card, 'Legendary'), /already/);
    expect((await ada.run('/encounter show')).fields.Vampire).toMatch(new RegExp(`^Still fighting.*${times}`, 's'));
  }
  await gm.do('/encounter add target:vampire');
  expectRefusal(await gm.press(await fail(' 1'), 'Legendary', 'Vampire #1'), /all that it has/);
});

test("a hidden group's Legendary Resistance is behind a GM's Details", async () => {
  const { gm, ada, fail } = await againstVampire(' disguise:Pale Lady');
  const card = await fail();
  expect(JSON.stringify([card.raw, (await ada.press(card, 'Details')).raw])).not.toContain('Legendary');
  await gm.press(await gm.press(card, 'Details'), 'Legendary');
  const board = await ada.run('/encounter show');
  expect(board.fields['Pale Lady']).toMatch(/^Still fighting/);
  expect(board.text).not.toContain('Legendary');
});

test('Legendary Resistance against a secret roll is secret too', async () => {
  const { gm, ada } = await againstVampire();
  const card = await gm.do('/turn target:lich character:cleric 9 ability:18 rolls:1 1 secret:true');
  const said = await gm.press(card, 'Legendary');
  expect([said.isPrivate, said.content]).toEqual([true, expect.stringContaining('Lich')]);
  expectRefusal(await gm.press(card, 'Legendary'), /already/);
  expect((await ada.run('/history')).text).not.toMatch(/Lich|Legendary/);
});

test.each(['/turn character:priest 9', '/combine', '/combine clerics:priest 9, priest 2'])(
  '%s from a GM does not tell the table of a lurker or a true name',
  async (command) => {
    const { gm } = await openGame();
    await gm.do(
      '/encounter add target:vampire disguise:Pale Lady',
      '/encounter add target:Bog Lord 7 HD lurking:true',
      '/encounter add target:wight lurking:true',
    );
    expectRefusal(await gm.run(`${command} target:vampire`), /know Vampire as Pale Lady/);
    expectRefusal(await gm.run(`${command} target:2 zombies and a wight`), /Wight is still lurking/);
    expectRefusal(await gm.run(`${command} target:bog lord`), /Bog Lord is still lurking/);
    for (const target of ['all', 'pale lady and a zombie'])
      await gm.do(`${command} target:${target}`, '/encounter next rounds:20');
  },
);

test('a GM who slays a lurker hears that it lurks, and a fallen disguise is named', async () => {
  const { gm } = await openGame();
  await gm.do('/encounter add target:vampire disguise:Pale Lady lurking:true');
  expectRefusal(await gm.run('/encounter slay target:pale lady'), /Pale Lady is still lurking/);
  expect((await gm.do('/encounter reveal target:all')).text).not.toMatch(/known as|Vampire/);
  expect((await gm.do('/encounter reveal target:all')).text).toMatch(/Vampire #1.*known as Pale Lady/s);
});

test('reveal says when it is the house that hides the stats', async () => {
  const { admin, gm } = await openGame();
  await admin.do('/house settings numbers:hidden', '/encounter add target:ghoul');
  expectRefusal(await gm.run('/encounter reveal target:ghoul'), /numbers:hidden/);
});

test.each([
  ['10', '/encounter add target:2 Bog Lords 2 HD lurking:true'],
  ['10', '/encounter add target:2 Bog Lords 2 HD disguise:Old Monk'],
  ['20', '/encounter add target:2 Bog Lords 2 HD lurking:true'],
  ['10', '/encounter prepare name:Crypt target:2 Bog Lords 2 HD'],
])('a creature that is remembered from its private odds stays secret: in channel %s, %s', async (channel, line) => {
  const { admin, ada } = await openGame();
  await admin.in(channel).run(line);
  const odds = await admin.in('10').do('/odds target:2 Bog Lords 2 HD level:9');
  expect((await admin.in('10').press(odds, 'Remember it')).text).toContain('Bog Lord');
  expect((await ada.do('/odds level:9')).text).not.toContain('Bog Lord');
});
