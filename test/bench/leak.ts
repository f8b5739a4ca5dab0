// Mounts, plays and removes each game many times, and fails if an element or 1 MB of heap stays.
// It takes a few minutes.
import { launch } from '../support/browser.js';
import { GAMES, NEXT_MOVE } from '../support/hosts.js';
import { DIST, serve } from '../support/server.js';

const COUNT = 100;
const LIMIT = 1_000_000;

/** A person plays a bot from the start screen to the result, with new cards each time. */
const play = (tag: string, from: number, to: number) => `(async () => {
  ${NEXT_MOVE}
  for (let number = ${from}; number < ${to}; number++) {
    const game = document.createElement('${tag}');
    Object.assign(game, { seed: 'leak ' + number, speed: 'instant' });
    document.body.append(game);
    for (let move; (move = await nextMove(game)); ) move.click();
    game.remove();
    mounted.push(new WeakRef(game));
  }
})()`;

const browser = await launch();
const server = await serve({
  '/': '<!doctype html><body><script src="dist/napkin-games.js"></script>',
  '/dist/': { folder: DIST },
});

async function measure(page) {
  // The browser holds on to what it last drew until it draws again.
  await page.evaluate(
    'new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))',
  );
  const devtools = await page.context().newCDPSession(page);
  // Freeing a DOM node and its wrapper can take a collection each.
  for (let pass = 0; pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize: heap } = await devtools.send('Runtime.getHeapUsage');
  const { nodes } = await devtools.send('Memory.getDOMCounters');
  const kept = await page.evaluate('mounted.filter((game) => game.deref()).length');
  return { heap, nodes, kept };
}

const rows = {};
for (const tag of Object.keys(GAMES)) {
  const page = await browser.newPage();
  await page.goto(server.origin);
  // One game first, since loading the code and parsing its templates is no leak.
  await page.evaluate(`mounted = []; ${play(tag, 0, 1)}`);
  const before = await measure(page);
  await page.evaluate(play(tag, 1, COUNT + 1));
  const after = await measure(page);
  rows[tag] = {
    'elements kept': after.kept,
    'heap growth (kB)': Math.round((after.heap - before.heap) / 1000),
    'node growth': after.nodes - before.nodes,
  };
  if (after.kept || after.heap - before.heap >= LIMIT) process.exitCode = 1;
  await page.close();
}

console.log(`${COUNT} games each, in Chromium ${browser.version()}`);
console.table(rows);
await Promise.all([browser.close(), server.close()]);
