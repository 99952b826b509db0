import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { commandReference } from '../../scripts/command-reference.js';
import { importCampaign } from '../support/campaigns.js';
import { openGame } from '../support/in-process.js';
import { codeBlocks } from '../support/manual.js';
import { play } from '../support/served.js';

const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true }).flatMap((name) => (name.endsWith('.md') ? join('docs', name) : [])),
];

test('the command reference is what npm run docs would write', () => {
  expect(readFileSync('docs/commands.md', 'utf8')).toBe(commandReference());
});

const examples = PAGES.flatMap((page) =>
  codeBlocks(page, 'console').map((block) => [page, block.split('\n')[0], block]),
);

test.each(examples)('%s: %s', async (_page, _first, block) => {
  const steps = block
    .split(/^> /m)
    .slice(1)
    .map((step) => step.trim().split('\n'));
  // Moving to the channel that it is already in marks where one reply ends.
  const output = await play(
    steps.flatMap(([typed]) => [typed, '/channel']),
    { env: { DATABASE_PATH: ':memory:' } },
  );
  const replies = output.replace(/ +/g, ' ').split('You are now in #table.');
  for (const [place, [, ...shown]] of steps.entries()) {
    if (shown.length === 0) expect(replies[place]).toContain('┃');
    for (const line of shown) expect(replies[place]).toContain(line.replace(/ +/g, ' '));
  }
});

test("the first page's commands lead to a board with the wight in disguise", async () => {
  const [turn, ...gmSteps] = codeBlocks('docs/first-evening.md', 'text');
  const { admin } = await openGame();
  await admin.run('/house settings rules:5e');
  expect((await admin.run(turn.trim())).text).toMatch(/level/);
  for (const line of gmSteps.join('').trim().split('\n')) await admin.run(line);
  const { text } = await admin.run('/encounter show');
  expect(text).toMatch(/The Crypt.*Skeletons \(6\).*Pale Lady/s);
  expect(text).not.toContain('Wight');
});

test("the manual's house file imports", async () => {
  const { admin, store } = await openGame();
  await admin.press(await admin.upload('house.yaml', codeBlocks('docs/admins.md', 'yaml')[0]), 'Apply');
  expect(store.houses.of('100').creatures[1].stats.hd).toEqual({ d20: '7', bx: '6' });
});

test.each(codeBlocks('docs/campaign-files.md', 'yaml'))("the manual's campaign file %# imports", async (text) => {
  const { admin } = await openGame();
  await importCampaign(admin, text);
  expect((await admin.run('/encounter prepared')).text).toMatch(/Ossuary \(fresh\)|Fen \(begun\)/);
});

const anchors = (page) =>
  [...readFileSync(page, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replaceAll(' ', '-'),
  );

test('every link in the manual leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/(?:\]\(|src=")(?!https:)([^)#"]+)(?:#([^)]+))?/g)].map(
      ([, path, anchor]) => ({
        file: join(dirname(page), path),
        anchor,
      }),
    ),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ file, anchor }) => !existsSync(file) || (anchor && !anchors(file).includes(anchor)))).toEqual(
    [],
  );
});
