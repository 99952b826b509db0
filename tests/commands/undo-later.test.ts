// Undo after the world has moved on: a character is gone, or the clock that refills uses was changed.
import { expect, test } from 'vitest';
import { openGame } from '../support/in-process.js';
import { expectRefusal } from '../support/user.js';

const WEEK_MS = 7 * 24 * 60 * 60 * 1000;
const CLOCK = '/house settings new-day:04:00 UTC';
const NO_CLOCK = '/house settings new-day:rest';
const TURN = '/turn target:ghoul';

test.each([
  ['d20', '/character delete character:Ada', 'Delete'],
  ['bx', '/character delete character:Ada', 'Delete'],
  ['d20', '/privacy delete', 'Delete my data'],
])('under %s, the last attempt of a cleric can be undone after %s', async (rules, line, label) => {
  const { admin, gm, ada, world } = await openGame();
  await admin.do(`/house settings rules:${rules}`);
  await gm.do('/encounter add target:3 skeletons');
  const before = (await gm.run('/encounter show')).fields;
  world.dice.push(6, 6, 6);
  await ada.do('/turn target:all level:9');
  expect((await gm.run('/encounter show')).fields).not.toEqual(before);
  await ada.press(await ada.run(line), label);
  await gm.do('/undo');
  expect((await gm.run('/encounter show')).fields).toEqual(before);
});

test('undoing a combine gives the use back to the cleric who is left', async () => {
  const { gm, ada, bran } = await openGame();
  for (const player of [ada, bran]) await player.do(`/character create name:${player.name} level:4`);
  await gm.do('/combine target:wight clerics:Ada, Bran');
  await ada.press(await ada.run('/character delete character:Ada'), 'Delete');
  await gm.do('/undo');
  expect(await bran.usesLeft()).toBe('4 of 4');
});

const applying = async (user, preview) => user.press(await preview, 'Apply');

const SETTING = {
  'the setting': (admin) => admin.do(CLOCK),
  'an import': (admin) => applying(admin, admin.upload('house.yaml', 'format: 1\nsettings:\n  new-day: 04:00 UTC\n')),
};

const CLEARING = {
  'the setting': (admin) => admin.do(NO_CLOCK),
  'a reset': (admin) => applying(admin, admin.run('/house reset')),
};

/** Ada spends 3 of 4 uses, and a week later does `last`. With `atTable` she plays under the server's house. */
async function weekApart(clock, last, atTable = false) {
  const game = await openGame();
  const ada = atTable ? game.ada.in('20') : game.ada;
  if (atTable) await game.admin.in('20').do('/table open');
  await game.admin.do(clock);
  await ada.do(`${TURN} level:4`, TURN, TURN);
  game.world.time += WEEK_MS;
  await ada.do(last);
  return { ...game, ada };
}

const cases = (ways) =>
  Object.keys(ways).flatMap((way) =>
    [TURN, '/rest'].flatMap((last) => [
      [way, last, false],
      [way, last, true],
    ]),
  );

test.each(cases(SETTING))(
  'a clock set by %s, then undoing %s, gives no uses (at a table: %s)',
  async (way, last, atTable) => {
    const { admin, ada } = await weekApart(NO_CLOCK, last, atTable);
    await SETTING[way](admin);
    await ada.do('/undo');
    expect(await ada.usesLeft()).toBe('1 of 4');
    await ada.do('/undo');
    expect(await ada.usesLeft()).toBe('2 of 4');
  },
);

test.each(cases(CLEARING))(
  'a clock cleared by %s, then undoing %s, loses no uses (at a table: %s)',
  async (way, last, atTable) => {
    const { admin, ada } = await weekApart(CLOCK, last, atTable);
    await CLEARING[way](admin);
    await ada.do('/undo');
    expectRefusal(await ada.run('/undo'), /new day has begun/);
    expect(await ada.usesLeft()).toBe('4 of 4');
  },
);

test.each([NO_CLOCK, '/house settings new-day:09:00 Asia/Tokyo'])(
  'a rest from before the last refill cannot be undone after %s',
  async (change) => {
    const { admin, ada, world } = await openGame();
    await admin.do(CLOCK);
    await ada.do(`${TURN} level:4`, TURN, TURN, '/rest');
    world.time += WEEK_MS;
    await admin.do(change);
    expectRefusal(await ada.run('/undo'), /new day has begun/);
    expect(await ada.usesLeft()).toBe('4 of 4');
  },
);

test('uses that an undo put back under a new clock come back with its next day', async () => {
  const { admin, ada, world } = await weekApart(NO_CLOCK, TURN);
  await admin.do(CLOCK);
  await ada.do('/undo');
  world.time += WEEK_MS / 7;
  expect(await ada.usesLeft()).toBe('4 of 4');
});
