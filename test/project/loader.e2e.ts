import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, test, type TestContext } from 'node:test';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { launch } from '../support/browser.js';
import { DIST, serve } from '../support/server.js';

const SCRIPT = '<script src="CDN/napkin-games.js"></script>';
const TAG = '<boxer-match><b>Fallback</b></boxer-match>';

let browser: Browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** A page under a strict CSP, with the built files on another origin. */
async function setUp(t: TestContext, body: string) {
  const cdn = await serve({ '/v1/': { folder: DIST } });
  const policy = `default-src 'none'; script-src ${cdn.origin}; require-trusted-types-for 'script'`;
  const site = await serve(
    { '/': `<!doctype html><body>${body.replaceAll('CDN', `${cdn.origin}/v1`)}` },
    { 'content-security-policy': policy },
  );
  const page = await browser.newPage();
  t.after(() => Promise.all([page.close(), site.close(), cdn.close()]));
  return { page, cdn, open: () => page.goto(site.origin) };
}

const defined = (page: Page) => page.waitForSelector('boxer-match:defined', { state: 'attached' });

test('the loader is at most 2 kB gzip', () => {
  const { length } = gzipSync(readFileSync(join(DIST, 'napkin-games.js')));
  assert.ok(length <= 2000, `${length} bytes`);
});

for (const [how, body] of Object.entries({
  'before the tag': SCRIPT + TAG,
  'after the tag': TAG + SCRIPT,
  'as a module': SCRIPT.replace('<script', '<script type="module"') + TAG,
})) {
  test(`the loader works ${how}`, async (t) => {
    const { page, open } = await setUp(t, body);
    await open();
    await defined(page);
  });
}

test('nothing is fetched until a tag is added', async (t) => {
  const { page, cdn, open } = await setUp(t, SCRIPT);
  await open();
  await page.waitForLoadState('networkidle');
  assert.deepEqual(cdn.requests, ['/v1/napkin-games.js']);

  await page.evaluate(() => {
    const section = document.createElement('section');
    section.append(document.createElement('boxer-match'));
    document.body.append(section);
  });
  await defined(page);
});

for (const file of ['napkin-games.js', 'napkin-games.offline.js']) {
  test(`with ${file}, a tag is defined once load() resolves`, async (t) => {
    const { page, open } = await setUp(t, `<script src="CDN/${file}"></script>`);
    await open();
    const check = "napkinGames.load('boxer-match').then(() => !!customElements.get('boxer-match'))";
    assert.equal(await page.evaluate(check), true);
  });
}

test('load() names a tag that it does not know', async (t) => {
  const { page, open } = await setUp(t, SCRIPT);
  await open();
  await assert.rejects(page.evaluate("napkinGames.load('chess-board')"), /no <chess-board>/);
});

test('a failed download offers one Retry, even with the script twice', async (t) => {
  const { page, open } = await setUp(t, SCRIPT + SCRIPT + TAG);
  await page.route('**/chunks/*', (route) => route.abort());
  await open();
  const retry = page.getByRole('button', { name: 'Retry' });
  await retry.click();
  await page.getByText('still did not load').waitFor();
  assert.equal(await retry.count(), 1);
  assert.ok(await page.getByText('Fallback').isVisible());

  await page.unrouteAll();
  await retry.click();
  await defined(page);
  assert.equal(
    await page.evaluate("document.querySelector('boxer-match').textContent"),
    'Fallback',
  );
});
