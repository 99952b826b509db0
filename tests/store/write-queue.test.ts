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

/** Jobs named by their user, their server and a number. Those with a capital are slow. */
function orderOf(store) {
  const order = [];
  const queue = (name, options) =>
    store.queue.run(
      () => {
        if (/^[A-Z]/.test(name)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
        order.push(name);
      },
      { owner: { userId: name[0], serverId: name[1] }, ...options },
    );
  return { order, queue };
}

test.each([
  ["the rest of that user's, which keep their order", 'Ax1 Ax2 Ax3 bz1', 'Ax1 bz1 Ax2 Ax3'],
  ["the rest of that server's", 'Ax1 Bx1 Cx1 dz1', 'Ax1 dz1 Bx1 Cx1'],
  ["that user's, also on the same server", 'Ax1 Ax2 Ax3 bx1', 'Ax1 bx1 Ax2 Ax3'],
])('after a slow job, others go before %s', async (_, queued, expected) => {
  const { order, queue } = orderOf(openStore().store);
  await Promise.all(queued.split(' ').map((name) => queue(name)));
  expect(order.join(' ')).toBe(expected);
});

test('a newcomer goes before all who have been slow', async () => {
  const { order, queue } = orderOf(openStore().store);
  const [, second, ...rest] = ['Ax1', 'By1', 'Ax2', 'By2'].map((name) => queue(name));
  await Promise.all([second.then(() => queue('cz1')), ...rest]);
  expect(order.slice(0, 3)).toEqual(['Ax1', 'By1', 'cz1']);
});

test("a read waits for its own user's earlier write", async () => {
  const { order, queue } = orderOf(openStore().store);
  const read = (name) => queue(name, { onlyReads: true });
  await Promise.all([read('bx1'), queue('ax1'), read('ax2')]);
  expect(order).toEqual(['bx1', 'ax1', 'ax2']);
});

test('a job that only reads cannot write', async () => {
  const { store, committed } = openStore();
  await expect(store.queue.run(() => store.notes.set('a', ''), { onlyReads: true })).rejects.toThrow(/only reads/);
  await store.queue.write(() => store.notes.set('b', ''));
  expect(committed()).toEqual(['b']);
});
