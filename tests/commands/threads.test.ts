import { expect, test } from 'vitest';
import { openGame } from '../support/in-process.js';

const [ANNOUNCEMENT_THREAD, PUBLIC_THREAD, PRIVATE_THREAD] = [10, 11, 12];

const foesIn = (text) => text.match(/(?<=against an? )\w+/g).join();

test("a channel's history includes its public threads, and never a private one or one with a table of its own", async () => {
  const { ada, gm } = await openGame();
  const thread = (user, id, type) => user.with({ channel: { id, parentId: '10', type } });
  await thread(gm, '14', PUBLIC_THREAD).do('/table open', '/turn target:lich level:9');
  await ada.do('/turn target:skeleton level:20');
  await thread(ada, '11', PUBLIC_THREAD).do('/turn target:zombie');
  await thread(ada, '12', PRIVATE_THREAD).do('/turn target:vampire');
  await ada.in('21', '20').do('/turn target:mummy');
  await ada.do('/turn target:ghoul');
  await thread(ada, '13', ANNOUNCEMENT_THREAD).do('/turn target:wight');

  for (const reader of [ada, gm])
    expect(foesIn((await reader.run('/history')).text)).toBe('Wight,Ghoul,Zombie,Skeleton');
  expect(`${(await ada.run('/history file:true')).files['history.csv']}`).not.toMatch(/Vampire/);
  expect(foesIn((await thread(ada, '11', PUBLIC_THREAD).run('/history')).text)).toBe('Zombie');
  expect(foesIn((await thread(ada, '12', PRIVATE_THREAD).run('/history')).text)).toBe('Vampire');
});
