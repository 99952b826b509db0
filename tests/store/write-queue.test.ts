import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../src/store/store.js';
import { query, scratchFolder } from '../support/served.js';

function openStore() {
  const path = join(scratchFolder(), 'test.db');
  const store = new Store(path);
  onTestFinished(() => store.close());
  return { store, committed: () => query(path, 'SELECT name FROM notes').map(({ name }) => name) };
}

test('a job that fails leaves nothing, and takes nothing from those beside it', async () => {
  const { store, committed } = openStore();
  const job = (name) =>
    store.queue.write(() => {
      store.notes.set(name, '');
      if (name === 'b') throw new Error('b fails');
    });
  const outcomes = await Promise.allSettled(['a', 'b', 'c'].map(job));
  expect([outcomes.map(({ status }) => status), committed()]).toEqual([
    ['fulfilled', 'rejected', 'fulfilled'],
    ['a', 'c'],
  ]);
});

test('a write resolves only once others can read it', async () => {
  const { store, committed } = openStore();
  const seenDuring = await store.queue.write(() => {
    store.notes.set('a', '');
    return committed();
  });
  expect([seenDuring, committed()]).toEqual([[], ['a']]);
});

test("after one owner's slow job, others go before the rest of that owner's, which keep their order", async () => {
  const { store } = openStore();
  const order = [];
  const slowly = (name) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
    order.push(name);
  };
  await Promise.all(
    ['a1', 'a2', 'a3', 'b1'].map((name) =>
      store.queue.write(() => slowly(name), { owner: { userId: name[0], serverId: name[0] } }),
    ),
  );
  expect(order).toEqual(['a1', 'b1', 'a2', 'a3']);
});
