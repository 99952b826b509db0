// A benchmark, not a test: it prints its figures beside their goals. Name parts to run only those.
import { copyFileSync, mkdtempSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fillLog } from './fill.js';
import { AUTOCOMPLETE, historyOf, Rig, type Traffic, TURN } from './rig.js';

const ROUNDS = 7;
const ROUND = 10_000;
const PLAYERS = 10_000;
/** Their channels have a full first page of history in the small database as in the large. */
const READERS = 10;

const folder = mkdtempSync(join(tmpdir(), 'turn-undead-bench-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

const spread = (values: number[]): string =>
  `${Math.round(median(values))} (${Math.round(Math.min(...values))} to ${Math.round(Math.max(...values))})`;

function verdict(what: string, ratio: number, goal: 'at least' | 'at most', bound: number): void {
  const isMet = goal === 'at least' ? ratio >= bound : ratio <= bound;
  console.log(`  ${what}: ${ratio.toFixed(2)}, goal ${goal} ${bound}: ${isMet ? 'met' : 'MISSED'}`);
}

const everyPlayer = (sent: number): number => (sent * 7919) % PLAYERS;

interface Rounds {
  rates: number[];
  megabytes: number[];
}

/** Two rigs in alternating rounds, after one round each to warm up. */
async function alternate(rigs: [Rig, Rig], traffic: Traffic): Promise<[Rounds, Rounds]> {
  const rounds: [Rounds, Rounds] = [
    { rates: [], megabytes: [] },
    { rates: [], megabytes: [] },
  ];
  for (let round = 0; round <= ROUNDS; round++) {
    for (const place of round % 2 ? ([0, 1] as const) : ([1, 0] as const)) {
      const rate = await rigs[place].rate(traffic, ROUND, everyPlayer);
      if (round === 0) continue;
      rounds[place].rates.push(rate);
      rounds[place].megabytes.push(rigs[place].residentMegabytes);
    }
  }
  return rounds;
}

async function againstStock(): Promise<void> {
  const rigs: [Rig, Rig] = [await Rig.start('ours', join(folder, 'speed.db')), await Rig.start('stock')];
  const [ours, stock] = await alternate(rigs, TURN);
  console.log(`Answers a second: ours ${spread(ours.rates)}, stock ${spread(stock.rates)}`);
  verdict('ratio', median(ours.rates) / median(stock.rates), 'at least', 0.4);
  console.log(`Resident MB: ours ${spread(ours.megabytes)}, stock ${spread(stock.megabytes)}`);
  verdict('ratio', median(ours.megabytes) / median(stock.megabytes), 'at most', 0.8);
  await Promise.all(rigs.map((rig) => rig.stop()));
}

async function withLongHistory(): Promise<void> {
  const [small, large] = [join(folder, 'small.db'), join(folder, 'large.db')];
  const seeding = await Rig.start('ours', small);
  await seeding.rate(TURN, PLAYERS, (sent) => sent);
  await seeding.stop();
  copyFileSync(small, large);
  fillLog(small, 100, READERS);
  fillLog(large, 1_000_000, PLAYERS);

  console.log(`A million attempts take ${Math.round(statSync(large).size / 2 ** 20)} MB on disk.`);

  const rigs: [Rig, Rig] = [await Rig.start('ours', small), await Rig.start('ours', large)];
  // /turn comes last, since it adds to both logs.
  for (const [name, traffic] of [
    ['Autocomplete', AUTOCOMPLETE],
    ['/history', historyOf(READERS)],
    ['/turn', TURN],
  ] as const) {
    const [{ rates: few }, { rates: many }] = await alternate(rigs, traffic);
    console.log(`${name} a second: with 100 attempts ${spread(few)}, with 1,000,000 ${spread(many)}`);
    verdict('cost', median(few) / median(many), 'at most', 1.2);
  }
  await Promise.all(rigs.map((rig) => rig.stop()));
}

async function withDistinctUsers(): Promise<void> {
  const rig = await Rig.start('ours', join(folder, 'users.db'));
  const samples: number[] = [];
  for (let done = 0; done < 200_000; done += 20_000) {
    await rig.rate(TURN, 20_000, (sent) => done + sent);
    samples.push(Math.round(rig.residentMegabytes));
  }
  console.log(`Resident MB after every 20,000 of 200,000 distinct users: ${samples.join(', ')}`);
  verdict(
    'last three over the three after the first',
    median(samples.slice(-3)) / median(samples.slice(1, 4)),
    'at most',
    1.1,
  );
  await rig.stop();
}

const PARTS = { stock: againstStock, history: withLongHistory, users: withDistinctUsers };

console.log(
  `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}. Medians of ${ROUNDS} rounds, with their range.`,
);
const asked = process.argv.slice(2);
for (const [name, run] of Object.entries(PARTS)) if (asked.length === 0 || asked.includes(name)) await run();
