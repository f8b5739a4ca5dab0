// A slow phone: the wait for a game on slow 4G, and long tasks and taps against the hard bot.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { GAMES } from '../../src/entries/games.js';
import { launch } from '../support/browser.js';
import { median, report } from '../support/figures.js';
import { DIST, serve } from '../support/server.js';

/** Lighthouse's slow 4G: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

const routes = {
  '/': '<!doctype html><meta name="viewport" content="width=device-width"><p>A post',
};
for (const file of readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const body = gzipSync(readFileSync(join(DIST, file)));
  const headers = { 'content-type': 'text/javascript', 'content-encoding': 'gzip' };
  routes[`/${file}`] = (_, response) => response.writeHead(200, headers).end(body);
}
const [browser, server] = await Promise.all([launch(), serve(routes)]);

/** Playwright's own searches run on the page's thread, so the page finds its buttons itself. */
const FIND = `var find = (root, selector) => root.querySelector(selector) ??
  [...root.querySelectorAll('body > *, [exportparts]')].reduce((found, { shadowRoot }) => found ?? (shadowRoot && find(shadowRoot, selector)), null);
  var painted = async () => {
    await document.body.firstChild.updateComplete;
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
  };
  var nextMove = async () => {
    const offered = () => find(document, 'button[part~=move]:enabled');
    while (!offered()) await new Promise((go) => setTimeout(go, 50));
    await painted();
    return offered() ?? nextMove();
  };`;

/** Gives the page, and the time from adding the script tag until a move has been drawn. */
async function open(html) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    isMobile: true,
  });
  await page.goto(server.origin);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.evaluate(FIND);
  const wait = await page.evaluate(`(async () => {
    const start = performance.now();
    document.body.innerHTML = '${html}';
    document.head.append(Object.assign(document.createElement('script'), { src: 'napkin-games.js' }));
    await nextMove();
    return performance.now() - start;
  })()`);
  return { page, wait };
}

const WATCH = `var seen = { longtask: [0], event: [0], redrawn: [] };
  addEventListener('click', ({ timeStamp }) => painted().then(() => seen.redrawn.push(performance.now() - timeStamp)));
  for (const type of ['longtask', 'event']) {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntries()) {
        if (type === 'longtask' || entry.interactionId) seen[type].push(entry.duration);
      }
    }).observe({ type, durationThreshold: 16 });
  }`;

const NEXT_TAP = `nextMove().then((move) => {
  const { x, y, width, height } = move.getBoundingClientRect();
  return !find(document, '[part=result]') && [x + width / 2, y + height / 2];
})`;

for (const { tag } of GAMES) {
  const waits = [];
  for (let visit = 0; visit < 5; visit++) {
    const { page, wait } = await open(`<${tag}></${tag}>`);
    waits.push(wait);
    await page.close();
  }
  report(`<${tag}>: from the script tag to Play`, median(waits), { unit: ' ms' });

  const { page } = await open(`<${tag} players="human,hard" seed="phone" speed="fast"></${tag}>`);
  await page.evaluate(WATCH);
  let taps = 0;
  for (let point; (point = await page.evaluate(NEXT_TAP)); taps++) {
    await page.touchscreen.tap(...point);
    await page.waitForTimeout(150);
  }
  const { longtask, event, redrawn } = await page.evaluate('seen');
  const note = longtask.slice(1).join(', ');
  report(`<${tag}>: tasks over 50 ms`, longtask.length - 1, { most: 0, note });
  report(`<${tag}>: slowest of ${taps} taps, to the next paint`, Math.max(...event), {
    most: 100,
    unit: ' ms',
  });
  report(`<${tag}>: median tap, until all that it changed is drawn`, median(redrawn), {
    unit: ' ms',
  });
  await page.close();
}

// The same taps without a game show how much of a target the browser and the machine use up.
const { page } = await open('<p><button part="move" onclick="this.textContent++">0</button>');
await page.evaluate(WATCH);
for (let taps = 0; taps < 22; taps++) {
  await page.touchscreen.tap(...(await page.evaluate(NEXT_TAP)));
  await page.waitForTimeout(1000);
}
const bare = await page.evaluate('Math.max(...seen.event)');
report('A bare button: slowest of 22 taps, to the next paint', bare, { unit: ' ms' });

console.log(`  Chromium ${browser.version()}, with the CPU slowed four times`);
await Promise.all([browser.close(), server.close()]);
