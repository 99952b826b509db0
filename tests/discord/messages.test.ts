import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { messageOf } from '../../src/discord/messages.js';

test('a file that is too large for Discord goes compressed, and whole', () => {
  const text = 'a line of history\n'.repeat(600_000);
  const [file] = messageOf({ content: 'Here', files: [{ name: 'history.csv', text }] }).files;
  expect([file.name, gunzipSync(file.data).toString() === text]).toEqual(['history.csv.gz', true]);
});
