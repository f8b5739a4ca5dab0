import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SCRIPT, useSite } from '../support/pages.js';

const site = useSite();
const LISTEN = `<script>
  const refusals = [];
  addEventListener('game-error', ({ detail }) => refusals.push(detail));
</script>`;

/** Stand-ins have no Q in second place. */
const file = (...names) =>
  JSON.stringify({ cards: names.map((name) => ({ name, digits: '4793' })) });
Object.assign(site.routes, {
  '/red.json': file('Aq', 'Bq', 'Cq'),
  '/blue.json': file('Dq'),
  '/broken.json': '{"cards": [',
  '/bad-card.json': file('Aq', '12'),
  '/newer.json': '{"format": 2}',
});

const open = (attributes, children = '') =>
  site.open(
    `${LISTEN}${SCRIPT}<boxer-match players="human,easy" ${attributes}>${children}</boxer-match>`,
  );

/** Each side's supplied cards, and the errors so far. */
const outcome = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('boxer-match');
    const game = document.querySelector('boxer-match');
    await game.ready;
    const decks = game
      .save()
      ?.options.decks.map((deck) =>
        deck.filter(({ name }) => name[1] === 'q').map(({ name, digits }) => `${name} ${digits}`),
      );
    return { decks, refusals };
  });

test('children go to their player, or are dealt in turn', async () => {
  const page = await open(
    '',
    `<boxer-card name="Dr. Aq Smith" phone="(202) 555-0143"></boxer-card>
     <boxer-card name="Bq" phone="+44 20 7946 0018"></boxer-card>
     <boxer-card name="Cq" phone="2025550177 x12" player="2"></boxer-card>`,
  );
  assert.deepEqual(await outcome(page), {
    decks: [['Aq 5553'], ['Cq 5557', 'Bq 7948']],
    refusals: [],
  });
});

test('children that come or change later are dealt too', async () => {
  const page = await open('');
  assert.deepEqual((await outcome(page)).decks, [[], []]);
  await page.locator('boxer-match').evaluate((game) => {
    game.innerHTML = '<boxer-card name="Aq" phone="202 555 0143"></boxer-card>';
  });
  assert.deepEqual((await outcome(page)).decks, [['Aq 5553'], []]);
  await page.locator('boxer-card').evaluate((card) => card.setAttribute('player', '2'));
  assert.deepEqual((await outcome(page)).decks, [[], ['Aq 5553']]);
});

test('country says where an unbroken number’s area code ends', async () => {
  const page = await open(
    'country="DE"',
    '<boxer-card name="Aq" phone="03023125417"></boxer-card>',
  );
  assert.deepEqual((await outcome(page)).decks, [['Aq 2317'], []]);
});

test('one file is dealt between both players, and wins over children', async () => {
  const page = await open(
    'decks="/red.json"',
    '<boxer-card name="Zq" phone="5550143"></boxer-card>',
  );
  assert.deepEqual((await outcome(page)).decks, [['Aq 4793', 'Cq 4793'], ['Bq 4793']]);
});

test('two files are a deck each, and either may be left out', async () => {
  const sizes = async (decks) =>
    (await outcome(await open(`decks="${decks}"`))).decks.map((deck) => deck.length);
  assert.deepEqual(await sizes('/red.json, /blue.json'), [3, 1]);
  assert.deepEqual(await sizes(',/blue.json'), [0, 1]);
});

for (const [attributes, children, code, message] of [
  ['decks="/gone.json"', '', 'load-failed', /gone\.json did not load: the server answered 404/],
  ['decks="/broken.json"', '', 'bad-deck', /broken\.json is not valid JSON/],
  ['decks="/bad-card.json"', '', 'bad-deck', /bad-card\.json, card 2: the name/],
  ['decks="/newer.json"', '', 'newer-format', /needs a newer version/],
  ['decks="/a,/b,/c"', '', 'bad-option', /one or two URLs/],
  ['', '<boxer-card name="Aq" phone="none"></boxer-card>', 'bad-deck', /<boxer-card> 1: /],
  ['', '<boxer-card name="Aq" phone="5550143" player="3"></boxer-card>', 'bad-deck', /player/],
  [
    'country="XX"',
    '<boxer-card name="Aq" phone="5550143"></boxer-card>',
    'bad-option',
    /country must be/,
  ],
]) {
  test(`${attributes}${children} is refused in place`, async () => {
    const page = await open(attributes, children);
    const { decks, refusals } = await outcome(page);
    assert.equal(decks, undefined);
    assert.deepEqual(
      refusals.map((refusal) => refusal.code),
      [code],
    );
    assert.match(await page.getByRole('alert').innerText(), message);
  });
}
