import { readList, readRecord, readStored, readText, SHELF } from '../../../ui/builder/stored.js';
import { checkCard } from '../../game/setup.js';
import type { OwnCard, OwnDeck, Shelf } from './shelf.js';

const SHELF_FORMAT = 1;

export function writeShelf({ country, decks }: Shelf): string {
  return JSON.stringify({ format: SHELF_FORMAT, country, decks });
}

export function readShelf(text: string): Shelf {
  const { country, decks } = readStored(text, SHELF_FORMAT);
  return {
    ...(country !== undefined && { country: readText(`${SHELF}: country`, country) }),
    decks: readList(SHELF, decks).map((deck, index) => readDeck(`Stored deck ${index + 1}`, deck)),
  };
}

function readDeck(place: string, stored: unknown): OwnDeck {
  const deck = readRecord(place, stored);
  return {
    id: readText(`${place}: id`, deck.id),
    name: readText(`${place}: name`, deck.name),
    cards: readList(`${place}: cards`, deck.cards).map((card, index) =>
      readOwnCard(`${place}, card ${index + 1}`, card),
    ),
  };
}

function readOwnCard(place: string, card: unknown): OwnCard {
  const { name } = checkCard(card, place);
  const { id, digits, dropped, chosen } = card as OwnCard;
  return {
    id: readText(`${place}: id`, id),
    name,
    digits,
    dropped: readText(`${place}: dropped`, dropped),
    ...(chosen && { chosen: true }),
  };
}
