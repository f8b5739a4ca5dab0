import { isWhole, refuse } from '../../../core/check.js';
import type { ShelfFormat } from '../../../ui/builder/shelf-store.js';
import { readList, readRecord, readStored, readText, SHELF } from '../../../ui/builder/stored.js';
import { MAX_COPIES } from '../../game/cards.js';
import { checkCardSet } from '../../game/check-cards.js';
import type { OwnDeck } from './own-deck.js';

const FORMAT = 1;

/** All that is kept on a device. The deck that was opened last comes first. */
export type Shelf = readonly OwnDeck[];

export const shelfFormat: ShelfFormat<Shelf> = {
  key: 'napkin-games:restaurant-decks',
  empty: [],
  write: (decks) => JSON.stringify({ format: FORMAT, decks }),
  read: (text) =>
    readList(SHELF, readStored(text, FORMAT).decks).map((deck, index) =>
      readDeck(`Stored deck ${index + 1}`, deck),
    ),
};

function readDeck(place: string, stored: unknown): OwnDeck {
  const { id, name, storefront, cards, designs } = readRecord(place, stored);
  const placeOf = (index: number): string => `${place}, card ${index + 1}`;
  return {
    id: readText(`${place}: id`, id),
    name: readText(`${place}: name`, name),
    ...(storefront !== undefined && { storefront: readText(`${place}: storefront`, storefront) }),
    cards: readCounts(`${place}: cards`, cards),
    ...(designs !== undefined && { designs: checkCardSet({ cards: designs }, placeOf, place) }),
  };
}

function readCounts(place: string, stored: unknown): OwnDeck['cards'] {
  const counts = Object.entries(readRecord(place, stored)).map(([name, count]): [string, number] =>
    isWhole(count, 1, MAX_COPIES)
      ? [name, count]
      : refuse('bad-deck', `${place}: ${name}`, `a whole number from 1 to ${MAX_COPIES}`, count),
  );
  return Object.fromEntries(counts);
}
