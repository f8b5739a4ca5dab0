// Times the playtest command on one thread and on two, and weighs a long run against a short one.
import { execFileSync } from 'node:child_process';
import { COMMAND } from '../support/command.js';
import { median, report } from '../support/figures.js';

const PEAK = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** The whole process is measured, start-up included. */
function playtest(games, threads) {
  const args = `playtest boxer --json --games ${games} --threads ${threads}`.split(' ');
  const start = performance.now();
  const output = execFileSync(process.execPath, ['--import', PEAK, COMMAND, ...args]);
  const kilobytes = Number(`${output}`.trim().split('\n').at(-1));
  return { seconds: (performance.now() - start) / 1000, megabytes: kilobytes / 1024 };
}

const pairs = [1, 2, 3].map(() => [1, 2].map((threads) => playtest(30_000, threads).seconds));
const [one, two] = [0, 1].map((place) => median(pairs.map((pair) => pair[place])));
report(
  `30,000 games: ${one.toFixed(1)} s on one thread over ${two.toFixed(1)} s on two`,
  one / two,
  { least: 1.6 },
);

const [few, many] = [10_000, 100_000].map((games) => playtest(games, 2).megabytes);
report(
  `Peak memory: ${many.toFixed(0)} MB for 100,000 games over ${few.toFixed(0)} MB for 10,000`,
  many / few,
  { most: 1.2 },
);
