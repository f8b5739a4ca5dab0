// A smoke game in Firefox. WebKit's is in webkit.ts.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { launch } from 'puppeteer-core';
import { GAMES } from '../support/hosts.js';
import { smoke } from '../support/smoke.js';

const executablePath =
  process.env.FIREFOX_PATH ||
  [
    ...process.env.PATH.split(delimiter).flatMap((folder) =>
      ['firefox-esr', 'firefox'].map((name) => join(folder, name)),
    ),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ].find((path) => existsSync(path));

const skip = !executablePath && 'Skipped: no Firefox found. Install one, or set FIREFOX_PATH.';

test('Firefox', { skip }, async (t) => {
  // Playwright drives only its own build of Firefox. Puppeteer drives the one that people use.
  const browser = await launch({ browser: 'firefox', executablePath });
  t.after(() => browser.close());
  t.diagnostic(await browser.version());
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 720 });
  const driver = {
    open: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
  };
  for (const tag of Object.keys(GAMES)) {
    await t.test(`plays <${tag}> to the end`, (each) => smoke(each, driver, 'firefox', tag));
  }
});
