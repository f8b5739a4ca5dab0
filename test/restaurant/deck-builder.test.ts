import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packCode } from '../../src/core/link-code.js';
import { curveOf } from '../../src/restaurant/builder/model/curve.js';
import { copiesOf } from '../../src/restaurant/builder/model/own-deck.js';
import { shelfFormat } from '../../src/restaurant/builder/model/shelf-format.js';
import { Workbench } from '../../src/restaurant/builder/model/workbench.js';
import { packDeck, unpackDeck } from '../../src/restaurant/cards/deck-link.js';
import { ShelfStore } from '../../src/ui/builder/shelf-store.js';
import { readGolden } from '../support/golden.js';

const shelf = JSON.stringify(JSON.parse(readGolden('restaurant-decks-1.json')));
const { base, own } = JSON.parse(readGolden('restaurant-deck-link-1.json'));

function device(text = null) {
  const storage = {
    getItem: () => text,
    setItem: (_, next) => (text = next),
    removeItem: () => (text = null),
  };
  const openTab = () => {
    const store = new ShelfStore(shelfFormat, () => storage);
    store.refresh();
    return new Workbench(store);
  };
  return { openTab, stored: () => text };
}

test('the golden shelf is read, and written back the same', () => {
  const decks = shelfFormat.read(shelf);
  assert.equal(decks[0].name, 'Night Shift');
  assert.equal(shelfFormat.write(decks), shelf);
});

test('the golden links are read, and new links say the same', async () => {
  for (const { code, link } of [base, own]) {
    assert.deepEqual(await unpackDeck(code), link);
    assert.deepEqual(await unpackDeck(await packDeck(link.deck, link.cards)), link);
  }
});

test('a link that is cut anywhere, or holds no legal deck, is refused', async () => {
  for (let length = 0; length < base.code.length; length++) {
    await assert.rejects(unpackDeck(base.code.slice(0, length)), { code: 'bad-link' });
  }
  await assert.rejects(unpackDeck(await packCode('[]')), /holds no deck/);
  const stranger = JSON.stringify({ deck: { name: 'A', cards: { Soup: 3 } } });
  await assert.rejects(unpackDeck(await packCode(stranger)), /in the card set, but is "Soup"/);
});

test('a shelf that cannot be read is never written over', () => {
  for (const text of ['{', '{"format":2}', shelf.replace('"Dish 1":2', '"Dish 1":9')]) {
    const { openTab, stored } = device(text);
    const bench = openTab();
    bench.changeCopies('Duct Tape', 1);
    assert.ok(bench.store.unreadable);
    assert.deepEqual(bench.deck.cards, { 'Duct Tape': 1 });
    assert.equal(stored(), text);
  }
});

test('two tabs keep each other’s changes', () => {
  const { openTab } = device(shelf);
  const [first, second] = [openTab(), openTab()];
  assert.equal(first.deck.id, second.deck.id);
  first.rename('Day Shift');
  second.changeCopies('constructor', 1);
  const { deck, otherDecks } = openTab();
  assert.deepEqual([deck.name, copiesOf(deck, 'constructor')], ['Day Shift', 1]);
  assert.equal(otherDecks.length, 1);
});

test('a link stores nothing until it is kept, and is then not kept twice', () => {
  const { openTab, stored } = device(shelf);
  const bench = openTab();
  bench.receive(own.link);
  assert.equal(stored(), shelf);
  bench.keep();
  const later = openTab();
  later.receive(own.link);
  assert.deepEqual([later.isOnLoan, later.store.shelf.length], [false, 3]);
});

test('a curve counts copies, and groups a wide spread of numbers', () => {
  const deck = { name: '', cards: { 'Dish 1': 1, 'Dish 2': 3, 'Dish 14': 2 } };
  const { bars, mean } = curveOf(deck, own.link.cards, 'cost');
  assert.deepEqual(
    bars.filter(({ count }) => count),
    [
      { from: 0, to: 7, count: 4 },
      { from: 88, to: 95, count: 2 },
    ],
  );
  assert.equal(mean, (3 * 7 + 2 * 91) / 6);
});
