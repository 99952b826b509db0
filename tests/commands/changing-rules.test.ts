// What a change of the house or of the game does to boards and uses, and rulings that hold in every game.
import { describe, expect, test } from 'vitest';
import { exportCampaign, importCampaign } from '../support/campaigns.js';
import { openGame } from '../support/in-process.js';

describe("the house's resistance", () => {
  const needs = async (user, target) => (await user.do(`/odds target:${target} level:10`)).fields.Needs;

  test('holds on a board when it is set, changed and cleared', async () => {
    const { admin, gm } = await openGame();
    await gm.do('/encounter add target:vampire');
    for (const [line, need] of [
      ['set value:2', '7+'],
      ['set creature:vampire value:5', '10+'],
      ['set creature:vampire value:3', '8+'],
      ['clear creature:vampire', '7+'],
      ['clear', '6+'],
    ]) {
      await admin.do(`/house resistance ${line}`);
      expect(await needs(gm, 'vampire'), line).toContain(need);
    }
  });

  test.each([
    ['Vampire', 'vampire'],
    ['Vampire', 'vampire 9 HD'],
    ['Gloom', 'gloom'],
  ])('still holds on a board once %s is made secret: %s', async (name, target) => {
    const { admin, gm } = await openGame();
    await admin.do('/house creature set name:Gloom hd:8');
    await gm.do(`/encounter add target:${target}`);
    await admin.do(`/house resistance set creature:${name} value:5`);
    const whileOpen = await needs(gm, 'all');
    await admin.do(`/house resistance set creature:${name} value:0`, `/house creature set name:${name} secret:true`);
    expect(await needs(gm, 'all')).not.toBe(whileOpen);
    await admin.do(`/house resistance set creature:${name} value:5`);
    expect(await needs(gm, 'all')).toBe(whileOpen);
  });

  test('still holds for a remembered creature once it is made secret', async () => {
    const { admin } = await openGame();
    await admin.press(await admin.do('/encounter add target:2 Bog Lords 8 HD'), 'Remember it');
    await admin.do('/house resistance set creature:Bog Lord value:5', '/house creature set name:Bog Lord secret:true');
    expect(await needs(admin, 'all')).toContain('10+');
  });

  test.each(['vampire resistance:2', 'vampire (turn resistance +2)'])("gives way to a GM's own: %s", async (target) => {
    const { admin, gm } = await openGame();
    await gm.do(`/encounter add target:${target}`);
    await admin.do('/house resistance set creature:vampire value:5');
    expect(await needs(gm, 'vampire')).toContain('7+');
  });

  test("holds on a board as Pathfinder's channel resistance too", async () => {
    const { admin, gm } = await openGame();
    await admin.do('/house settings rules:pathfinder', '/house resistance set creature:ghoul value:3');
    await gm.do('/encounter add target:ghoul', '/encounter add target:ghoul resistance:1');
    await admin.do('/house resistance set creature:ghoul value:6');
    expect((await gm.do('/encounter show')).text).toMatch(/resistance \+6.*resistance \+1/s);
  });

  test('is not frozen by an export', async () => {
    const { admin, gm } = await openGame();
    await admin.do('/house resistance set creature:vampire value:5');
    await gm.do('/encounter prepare name:Crypt target:vampire', '/encounter start name:Crypt');
    await admin.do('/house resistance set creature:vampire value:3');
    expect((await exportCampaign(gm)).split('rooms:')[1]).not.toMatch(/resistance/);
  });
});

test('a change that cannot reach a creature on a board says so', async () => {
  const { admin, gm } = await openGame();
  await gm.do('/encounter add target:vampire');
  const NOTE = /Creatures that are already on a board keep their other stats/;
  expect((await admin.do('/house creature set name:Vampire hd:12')).content).toMatch(NOTE);
  expect((await admin.do('/house resistance set creature:vampire value:3')).content).not.toMatch(NOTE);
  expect((await admin.do('/house creature set name:Bog Lord hd:12')).content).not.toMatch(NOTE);
});

test('under d20 only combined faith reaches a target above 20', async () => {
  const { gm, ada } = await openGame();
  await ada.do('/character create name:Odo level:4 bonus:3');
  expect((await ada.do('/odds target:8 HD modifier:5')).fields.Needs).toMatch(/^out of reach/);
  const card = await ada.do('/turn target:8 HD modifier:5');
  expect((await ada.press(card, 'Details')).text).toMatch(/above 20, only combined faith can succeed/);
  expect((await ada.do('/odds target:6 HD')).fields.Needs).toMatch(/^16\+/);
  expect((await gm.do('/odds target:8 HD clerics:Odo, protector 4')).fields.Needs).toMatch(/^19\+/);
});

test('of two like effects, the longer stays', async () => {
  const { gm } = await openGame();
  const board = async () => (await gm.do('/encounter show')).text;
  await gm.do('/encounter add target:skeleton', '/turn target:skeleton character:priest 9');
  await gm.do('/turn target:skeleton character:priest 1 rolls:20');
  expect(await board()).toMatch(/Turned by Priest 9/);
  await gm.do('/turn target:skeleton character:priest 10');
  expect(await board()).toMatch(/Turned by Priest 10/);
  await gm.do('/turn target:skeleton character:priest 1 rolls:20 effect:hold');
  expect(await board()).toMatch(/Held by Priest 1/);
});

test("a lost spell and another game's uses are counted apart", async () => {
  const { admin, ada } = await openGame();
  const usesUnder = async (rules) => {
    await admin.do(`/house settings rules:${rules}`);
    return ada.usesLeft();
  };
  await admin.do('/house settings rules:pathfinder own-dice:everyone');
  await ada.do('/character create name:Odo level:3 ability:14', '/character spend', '/character spend');
  await admin.do('/house settings rules:shadowdark');
  await ada.do('/character edit ability:14');
  expect(await ada.usesLeft()).toBe('no limit');
  await ada.do('/turn target:1 skeleton rolls:2');
  expect([await usesUnder('pathfinder'), await usesUnder('shadowdark')]).toEqual(['3 of 5', 'none']);
  await importCampaign(admin.with({ guildId: '200' }), await exportCampaign(admin));
  expect(await ada.with({ guildId: '200' }).usesLeft()).toBe('none');
  await ada.do('/rest');
  expect([await ada.usesLeft(), await usesUnder('pathfinder')]).toEqual(['no limit', '5 of 5']);
});
