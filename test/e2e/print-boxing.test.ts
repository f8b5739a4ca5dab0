import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite } from '../support/pages.js';
import { printProblems } from '../support/print.js';

const site = useSite();
const PAGE = '/site/print-boxing.html';

const US_CARD = [88.9, 50.8];
const EU_CARD = [85, 55];
const LETTER = [215.9, 279.4];
const A4 = [210, 297];

/** In millimetres: the page, and each card on it. */
const LAYOUTS = {
  'card-us': [US_CARD, [US_CARD]],
  'card-eu': [EU_CARD, [EU_CARD]],
  'ten-letter': [LETTER, Array(10).fill(US_CARD)],
  'ten-a4': [A4, Array(10).fill(EU_CARD)],
  'page-letter': [LETTER, []],
  'page-a4': [A4, []],
};

for (const [layout, [paper, cards]] of Object.entries(LAYOUTS)) {
  test(`${layout} prints on one page of its size, whole, in type of 6 pt or more`, async () => {
    const page = await site.open(`${PAGE}?layout=${layout}`, { colorScheme: 'dark' });
    assert.deepEqual(await printProblems(page, { paper, pages: 1, boxes: 'article' }), []);
    const sizes = await page.$$eval('.rules-card', (found) =>
      found
        .map((card) => card.getBoundingClientRect())
        .map(({ width, height }) => [width, height].map((px) => +((px * 25.4) / 96).toFixed(1))),
    );
    assert.deepEqual(sizes, cards);
    assert.match(await page.innerText('.paper'), /by Jonny/);
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}

test('the check notices small type, overflow and the wrong paper', async () => {
  const page = await site.open(`${PAGE}?layout=card-us`);
  await page.addStyleTag({ content: '.rules-card p { font-size: 5.9pt; line-height: 12pt }' });
  const problems = (await printProblems(page, { paper: A4, pages: 1, boxes: 'article' })).join();
  for (const kind of [/Under 6 pt/, /Overflows/, /Paper/]) assert.match(problems, kind);
  await page.close();
});

test('an unknown layout is named, the chooser sets the address, and Print prints', async () => {
  const page = await site.open(`${PAGE}?layout=poster`);
  assert.match(await page.innerText('[role=alert]'), /poster/);
  await page.getByLabel('Layout').selectOption('ten-a4');
  assert.match(page.url(), /\?layout=ten-a4$/);
  assert.equal(await page.locator('.rules-card').count(), 10);
  await page.evaluate('window.print = () => (document.title = "printed"); null');
  await page.getByRole('button', { name: 'Print' }).click();
  assert.equal(await page.title(), 'printed');
  await page.close();
});
