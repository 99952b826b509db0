// Every command in turn, at a table where everything is as large as it can be.
import { COMMANDS } from '../commands/index.js';
import { LIMITS } from '../src/basics/limits.js';
import { handlersOf } from '../src/chat/command.js';
import type { Actor, Proof } from './actor.js';
import { longestWait, report, stageScene } from './bystander.js';
import {
  allowLargeAttempts,
  createCharacters,
  creatureList,
  fillBothHouses,
  HALF_TURNED,
  HORDE,
  longNames,
} from './scenes.js';

/** The log has no limit on its length. One attempt in a hundred here is of the largest size possible. */
const LOG = { last: 100, repeatedTo: 100_000 };
const SLOWEST_SHOWN = Number(process.env.BENCH_SHOWN ?? 8);

const clerics = longNames(LIMITS.charactersPerTable, 'Cleric');
const [cleric = ''] = clerics;
const party = `clerics:${clerics.slice(0, LIMITS.combinedClerics).join(', ')}`;
const [creature, otherCreature] = longNames(2, 'Dweller');

const CAMPAIGN = [
  'format: 1\ncharacters:',
  ...clerics.map((name, index) => `  ${name}: { level: 9, player-id: ${index + 1} }`),
  'rooms:',
  ...longNames(LIMITS.rooms, 'Room').map((name) => `  ${name}: [${Array(LIMITS.partsPerRoom).fill('2d6 ghouls')}]`),
].join('\n');

/** A cleric with as many commanded creatures, and as many sets of stats among them, as the bot allows. */
const COMMANDER = [
  'format: 1\nhouse:\n  settings: { rules: osric }\ncharacters:\n  Mor:\n    level: 12\n    alignment: evil\n    commands:',
  ...Array.from({ length: 100 }, (_, index) => `      - { creature: Skeleton, hd: 1+${index}, count: 10 }`),
].join('\n');

async function setScene(gm: Actor): Promise<void> {
  await fillBothHouses(gm);
  await allowLargeAttempts(gm);
  await createCharacters(gm, clerics.slice(0, -1));
  const other = gm.another();
  for (const name of [...clerics.slice(1, 70), ...Array(30).fill(cleric)])
    await other.run(`/turn target:6 vampires character:${name}`);
  await other.run(`/combine target:${HORDE} ${party} ${HALF_TURNED}`);
}

type Step = [name: string, work: (gm: Actor) => Promise<unknown>];

const command = (line: string, proof?: Proof, more = {}): Step => [line, (gm) => gm.run(line, proof, more)];

const pressing = (line: string, label: string, proof?: Proof): Step => [
  `${label}, on ${line}`,
  async (gm) => gm.press(await gm.run(line, /./), label, proof),
];

const suggesting = (line: string): Step => [
  `suggestions for ${line}`,
  async (gm) => {
    if ((await gm.suggest(line)) === 0) throw new Error(`The bot suggested nothing for ${line}`);
  },
];

const HOUSE = /house/;
const MISSPELT = 'Dwellor of a name which is like no other in here';
const friend = { id: '7', name: 'Friend' };

const STEPS: Step[] = [
  suggesting('/turn target:dwel'),
  suggesting('/turn target:ghoul character:cler'),
  suggesting('/combine target:ghoul clerics:cler'),
  command(`/turn target:${MISSPELT}`, /know no/),
  command(`/rest character:${MISSPELT}`, /know no/),
  ...['/help', '/rules', '/rules rules:osric', '/odds', `/odds ${party}`, '/character show', '/character list'].map(
    (line) => command(line),
  ),
  ['/character create', (gm) => gm.another().run(`/character create name:${clerics.at(-1)} level:1`)],
  command(`/character edit character:${cleric} symbol:plain`),
  command(`/character use character:${cleric}`, /now play/),
  command(`/character spend character:${cleric}`, /spen/),
  command('/encounter start', /./),
  command(`/encounter add target:${HORDE}`),
  command('/encounter edit target:all resistance:0'),
  command(`/odds target:all ${party}`),
  command('/turn target:all'),
  command('/undo'),
  pressing('/combine target:all', 'Join', /Which of your clerics/),
  command(`/combine target:all ${party} ${HALF_TURNED}`),
  ...['/encounter show', '/encounter next', '/encounter attack target:all', '/undo'].map((line) => command(line)),
  ...['/encounter slay target:all', '/undo', '/encounter free target:all', '/undo'].map((line) => command(line)),
  command('/encounter edit target:all hidden:true'),
  command('/encounter reveal target:all'),
  command(`/encounter prepare name:Crypt target:${HORDE}`),
  command('/encounter prepared'),
  command('/encounter start name:Crypt'),
  command('/encounter remove target:all'),
  command('/undo'),
  command('/encounter end', /./),
  command('/rest party:true'),
  pressing('/history', 'Older'),
  command('/undo'),
  command('/history file:true'),
  command(`/history character:${cleric} file:true`),
  command('/privacy export'),
  command('/house resistance list'),
  command(`/house resistance set value:7 creature:${creature}`, HOUSE),
  command('/house resistance set value:3', HOUSE),
  command('/house resistance clear', HOUSE),
  command(`/house creature set name:${creature} hd:9`, HOUSE),
  command(`/house creature remove name:${otherCreature}`, HOUSE),
  command('/house class set name:Warden btm:2 qty:1/1 dur:1/1 uses:1/1', HOUSE),
  command('/house class remove name:Warden', HOUSE),
  command('/house base values:20 18 16 14 12 10', HOUSE),
  command('/house settings', /This table plays/),
  command('/house settings rules:osric', HOUSE),
  command('/house settings rules:d20 new-day:04:00 UTC', HOUSE),
  [
    '/house export, and /house import of it',
    async (gm) => gm.upload('house.yaml', (await gm.run('/house export')).files[0].bytes),
  ],
  pressing('/house reset', 'Apply'),
  [
    '/house import of a list',
    async (gm) =>
      gm.press(await gm.upload('list.csv', creatureList(longNames(LIMITS.houseCreatures, 'Fiend'))), 'Apply'),
  ],
  command('/table export'),
  [
    '/table import of 2,000 characters and 200 rooms',
    async (gm) => {
      const there = gm.another().at({ guildId: '999' });
      await there.press(await there.upload('campaign.yaml', CAMPAIGN, '/table import'), 'Apply', /^Imported/);
    },
  ],
  [
    '/character release of 1,000 commanded',
    async (gm) => {
      const there = gm.another().at({ guildId: '998' });
      await there.press(await there.upload('campaign.yaml', COMMANDER, '/table import'), 'Apply', /^Imported/);
      await there.run('/character release character:Mor target:all', /releases 1,000/);
    },
  ],
  command('/table gm add', /Friend/, { user: friend }),
  command('/table gm remove', /Friend/, { user: friend }),
  command('/table gm role', /GM/, { role: '55' }),
  ...['/table link', '/table unlink'].map((line) => command(line, undefined, { channel: { id: '11' } })),
  ...['/table show', '/table list'].map((line) => command(line)),
  pressing(`/character delete character:${cleric}`, 'Delete', /is deleted/),
  pressing('/table close', 'Close'),
  pressing('/table open', 'Bring'),
  pressing('/privacy delete', 'Delete', /^Done/),
];

/**
 * The table has a full house over the server's full house, as many characters as are allowed, a full board, and names
 * of 50 characters. Its log holds 100,000 attempts. The run names any command that has no step here, and
 * `BENCH_SHOWN=60` lists every wait.
 */
export async function behindEachCommand(): Promise<void> {
  const { rig, gm } = await stageScene('limits', setScene, LOG);
  const waits: [name: string, ms: number][] = [];
  const faults: string[] = [];
  for (const [name, work] of STEPS) {
    const wait = await longestWait(rig, () =>
      work(gm).catch((error: unknown) => faults.push(`${name.slice(0, 60)}: ${error}`)),
    );
    waits.push([name.slice(0, 60), wait]);
  }
  waits.sort(([, a], [, b]) => b - a);

  console.log(`${STEPS.length} commands, buttons and suggestions at the limits. The longest waits were behind:`);
  for (const [name, ms] of waits.slice(0, SLOWEST_SHOWN)) console.log(`    ${Math.round(ms)} ms  ${name}`);
  const left = handlersOf(COMMANDS).filter(({ path }) => !STEPS.some(([name]) => name.includes(`/${path}`)));
  console.log(`  not measured: ${left.map(({ path }) => `/${path}`).join(', ') || 'nothing'}`);
  if (faults.length > 0) throw new Error(`Some work was not done, so there is no figure:\n${faults.join('\n')}`);
  report(rig, waits[0]?.[1] ?? Number.NaN);
  await rig.stop();
}
