// Replies that nobody saw: those that Discord refused are taken back, and those in doubt are told of.
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { query, serve } from '../support/served.js';

const EXPIRED = { status: 404, code: 10062 };
const IN_DOUBT = [{ status: 503 }, EXPIRED];
const TOLD = /may never have arrived/;

const finished = (bot, payload) => bot.saying(new RegExp(`${payload.id}.*"Answered"`));

async function lose({ discord, bot }, user, line, mishaps = [EXPIRED]) {
  const payload = user.command(line);
  void discord.send(payload, [...mishaps]);
  await finished(bot, payload);
}

/** Sends a line whose reply Discord holds. Gives what lets it go on, to meet the mishap. */
async function hold({ discord, bot }, user, line, mishap) {
  const payload = user.command(line);
  let release = () => {};
  const wait = new Promise((resolve) => {
    release = resolve;
  });
  void discord.send(payload, [{ wait, ...mishap }]);
  await expect.poll(() => discord.stateOf(payload).callbacks, { timeout: 20_000 }).toBe(1);
  return () => {
    release();
    return finished(bot, payload);
  };
}

const roundOf = async (gm) => (await gm.run('/encounter show')).content.match(/Round (\d+)/)[1];

test.each(['rest', '04:00 UTC'])('an undo whose reply expired is taken back, with new-day:%s', async (clock) => {
  const host = await serve();
  const { admin, gm, ada, bran } = host;
  await admin.do(`/house settings new-day:${clock}`);
  await ada.do('/turn target:ghoul level:4');
  await bran.do('/turn target:wight level:4');
  await lose(host, gm, '/undo');
  expect([await ada.usesLeft(), await bran.usesLeft()]).toEqual(['3 of 4', '3 of 4']);
  expect((await gm.do('/undo')).content).toMatch(/Bran against/);
  expect([await ada.usesLeft(), await bran.usesLeft()]).toEqual(['3 of 4', '4 of 4']);
});

test('so is one that went back to the start of an encounter in which somebody has tried', async () => {
  const host = await serve();
  const { admin, gm, ada } = host;
  await admin.do('/house settings rules:2d6');
  await gm.do('/encounter start');
  await ada.do('/turn target:ghost level:2');
  await gm.do('/encounter add target:3 wights');
  await lose(host, gm, '/undo');
  expect((await gm.do('/undo')).content).toMatch(/3 Wights/);
  expect(await ada.usesLeft()).toBe('0 of 1');
});

test('two unseen undos are both taken back, though the earlier is refused first', async () => {
  const host = await serve();
  const { gm } = host;
  await gm.do('/encounter add target:ghoul', '/encounter next', '/encounter next');
  const releases = [await hold(host, gm, '/undo', EXPIRED), await hold(host, gm, '/undo', EXPIRED)];
  for (const release of releases) await release();
  expect(await roundOf(gm)).toBe('3');
  await gm.do('/undo');
  expect(await roundOf(gm)).toBe('2');
});

test('whatever would count twice if it was typed again is taken back', async () => {
  const host = await serve();
  const { gm } = host;
  for (const line of [
    '/encounter add target:5 ghouls',
    '/encounter add target:2 wights lurking:true',
    '/encounter next',
    '/encounter remove target:ghoul #1',
    '/encounter prepare name:Crypt target:3 zombies',
    '/encounter prepare name:Crypt target:a lich',
  ]) {
    const stored = () => ['encounters', 'lurkers', 'rooms'].map((name) => query(host.path, `SELECT * FROM ${name}`));
    const before = stored();
    await lose(host, gm, line);
    expect(stored(), line).toEqual(before);
    await gm.do(line);
    expect(stored(), line).not.toEqual(before);
  }
});

test("after a 503 and then a 404, the cleric's next card gives the lost result, once", async () => {
  const host = await serve();
  const { admin, ada, bran } = host;
  await admin.do('/house settings own-dice:everyone');
  await lose(host, ada, '/turn target:3 ghouls level:4 rolls:20 1 20', IN_DOUBT);
  expect((await bran.do('/turn target:wight level:4')).text).not.toMatch(TOLD);
  const next = await ada.do('/turn target:wight');
  expect(next.text).toMatch(/may never have arrived.*3 Ghouls.*2 of 3 turned/);
  expect(next.fields['Uses left']).toMatch(/^2 of 4/);
  expect((await ada.do('/turn target:wight')).text).not.toMatch(TOLD);
});

test('if the card that tells of it is lost too, the one after tells of both', async () => {
  const host = await serve();
  await lose(host, host.ada, '/turn target:3 ghouls level:6', IN_DOUBT);
  await lose(host, host.ada, '/turn target:2 wights', IN_DOUBT);
  await lose(host, host.ada, '/turn target:4 zombies');
  const { text } = await host.ada.do('/turn target:skeleton');
  expect(text).toMatch(/3 Ghouls.*2 Wights/s);
  expect(text).not.toMatch(/Zombies/);
});

test('after a crash just past the commit, the next card tells of that attempt, and of no delivered one', async () => {
  const host = await serve();
  const delivered = host.ada.command('/turn target:2 wights level:4');
  await host.ada.send(delivered);
  await finished(host.bot, delivered);
  await hold(host, host.ada, '/turn target:3 ghouls', {});
  await host.crashAndRestart();
  const { text } = await host.ada.do('/turn target:skeleton');
  expect(text).toMatch(/may never have arrived.*3 Ghouls.*\d of 3 turned/);
  expect(text).not.toMatch(/Wights/);
});

test('a card that is still on its way, or landed despite an error, or was undone, is not told of', async () => {
  const host = await serve();
  const { ada } = host;
  await lose(host, ada, '/turn target:ghoul level:9', [{ status: 503, lands: true }]);
  await lose(host, ada, '/turn target:ghoul', IN_DOUBT);
  await ada.do('/undo');
  const release = await hold(host, ada, '/turn target:ghoul', {});
  expect((await ada.do('/turn target:wight')).text).not.toMatch(TOLD);
  await release();
  expect((await ada.do('/turn target:wight')).text).not.toMatch(TOLD);
});

test('nor is one that was delivered while the database was locked', async () => {
  const host = await serve();
  const release = await hold(host, host.ada, '/turn target:ghoul level:4', {});
  const other = new Database(host.path);
  other.exec('BEGIN IMMEDIATE');
  await release();
  other.close();
  expect((await host.ada.do('/turn target:wight')).text).not.toMatch(TOLD);
  await expect.poll(() => query(host.path, 'SELECT * FROM undelivered'), { timeout: 20_000 }).toEqual([]);
});
