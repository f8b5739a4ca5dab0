import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { playToEnd, SCRIPT, useSite } from '../support/pages.js';
import { DIST } from '../support/server.js';

const site = useSite();
const BUDGETS = { 'boxer-match': 45_000, 'restaurant-table': 55_000 };

for (const [tag, budget] of Object.entries(BUDGETS)) {
  test(`a whole game of <${tag}>, by touch, fetches at most ${budget} bytes gzip`, async (t) => {
    const fetched = [];
    const page = await site.open(`${SCRIPT}<${tag} speed="instant" seed="a"></${tag}>`, {
      hasTouch: true,
      isMobile: true,
      prepare: (opening) => opening.on('request', (request) => fetched.push(request.url())),
    });
    await playToEnd(page, 'tap');

    const folder = `${site.cdn.origin}/dist/`;
    const files = fetched.slice(1);
    assert.deepEqual(
      files.filter((url) => !url.startsWith(folder)),
      [],
    );
    const sizes = files.map(
      (url) => gzipSync(readFileSync(join(DIST, url.slice(folder.length)))).length,
    );
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes gzip in ${files.length} files`);
    assert.ok(total <= budget, `${total} bytes`);
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}
