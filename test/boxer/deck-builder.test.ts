import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countryOf } from '../../src/boxer/builder/model/countries.js';
import { dealDecks, fittingLength } from '../../src/boxer/builder/model/deal.js';
import { readShelf, writeShelf } from '../../src/boxer/builder/model/shelf-format.js';
import { SHELF_KEY, ShelfStore } from '../../src/boxer/builder/model/shelf-store.js';
import { Workbench } from '../../src/boxer/builder/model/workbench.js';
import { Random } from '../../src/core/random.js';
import { readGolden } from '../support/golden.js';

const golden = readGolden('boxer-decks-1.json').trim();
const card = (name) => ({ name, digits: '5550143', dropped: '202' });
const names = ({ cards }) => cards.map(({ name }) => name);

function device(text?: string) {
  const items = new Map(text === undefined ? [] : [[SHELF_KEY, text]]);
  const storage = {
    full: false,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, value) {
      if (storage.full) throw new DOMException('full', 'QuotaExceededError');
      items.set(key, value);
    },
  };
  const openTab = () => {
    const store = new ShelfStore(() => storage);
    store.refresh();
    return new Workbench(store);
  };
  return { storage, openTab, stored: () => items.get(SHELF_KEY) };
}

test('format 1 is read, and written back the same', () => {
  const shelf = readShelf(golden);
  assert.deepEqual(shelf.decks.map(names), [['Zoë', 'Ada'], ['さくら']]);
  assert.deepEqual(JSON.parse(writeShelf(shelf)), JSON.parse(golden));
});

for (const [what, text, code] of [
  ['a newer format', '{"format":2}', 'newer-format'],
  ['a cut-off text', golden.slice(0, 90), 'bad-deck'],
  ['a bad card', golden.replace('5550143', '5'), 'bad-deck'],
  ['something else', '[]', 'bad-deck'],
]) {
  test(`${what} in storage stays until the reader discards it`, () => {
    const { openTab, stored } = device(text);
    const bench = openTab();
    bench.add(card('Ada'));
    assert.equal(bench.store.unreadable.code, code);
    assert.equal(stored(), text);
    bench.store.discardUnreadable();
    assert.deepEqual(names(openTab().deck), ['Ada']);
  });
}

test('newer data that arrives while the builder is open is not written over', () => {
  const { openTab, storage, stored } = device(golden);
  const bench = openTab();
  storage.setItem(SHELF_KEY, '{"format":2}');
  bench.add(card('Bo'));
  assert.equal(stored(), '{"format":2}');
  assert.deepEqual(names(bench.deck), ['Bo', 'Zoë', 'Ada']);
});

test('two tabs keep each other’s cards, also those that had to wait for room', () => {
  const { openTab, storage } = device(golden);
  const [first, second] = [openTab(), openTab()];
  storage.full = true;
  first.add(card('Bo'));
  assert.equal(first.store.refused, true);
  storage.full = false;
  second.add(card('Cy'));
  first.add(card('Di'));
  assert.equal(first.store.refused, false);
  assert.deepEqual(names(openTab().deck), ['Di', 'Bo', 'Cy', 'Zoë', 'Ada']);
});

test('undo takes back deletions and imports, and keeps what was typed since', () => {
  const bench = device(golden).openTab();
  bench.addImported([card('Bo'), card('Cy')]);
  bench.add(card('Di'));
  bench.delete(bench.deck.cards[3]);
  bench.deleteDeck();
  assert.deepEqual(names(bench.deck), ['さくら']);
  bench.undo();
  assert.deepEqual(names(bench.deck), ['Di', 'Bo', 'Cy', 'Ada']);
  bench.undo();
  assert.deepEqual(names(bench.deck), ['Di', 'Bo', 'Cy', 'Zoë', 'Ada']);
  bench.undo();
  assert.deepEqual(names(bench.deck), ['Di', 'Zoë', 'Ada']);
});

const pile = (count, chosen = 0) =>
  Array.from({ length: count }, (_, index) => ({
    ...card(index < chosen ? 'Star' : 'Plain'),
    chosen: index < chosen,
  }));

test('the length follows the cards that each side gets', () => {
  assert.equal(fittingLength(pile(29), []), 'quick');
  assert.equal(fittingLength(pile(30), []), 'full');
  assert.equal(fittingLength(pile(59), 'shared'), 'quick');
});

test('starred cards all play, and the game is given four digits a card', () => {
  const random = Random.seeded('a', 'test');
  const stars = (deck) => deck.filter(({ name }) => name === 'Star').length;
  const [own, rival] = dealDecks(pile(500, 6), [], 'quick', random);
  assert.deepEqual([own.length, stars(own), rival.length], [20, 6, 0]);
  assert.deepEqual(own[0], { name: 'Star', digits: '5553' });
  const halves = dealDecks(pile(500, 6), 'shared', 'full', random);
  assert.deepEqual(
    halves.flatMap((half) => [half.length, stars(half)]),
    [30, 3, 30, 3],
  );
});

test('the home country follows the language', () => {
  const languages = ['de', 'de-AT', 'ja', 'en-GB', 'es-419', 'en-US@posix', ''];
  assert.deepEqual(languages.map(countryOf), ['DE', 'AT', 'JP', 'GB', 'US', 'US', 'US']);
});
