import { refuse } from '../../../core/check.js';
import { parseFile } from '../../../core/files.js';
import { GameError } from '../../../core/game-error.js';
import { isList, isRecord } from '../../../core/json.js';
import { checkCard } from '../../game/setup.js';
import type { OwnCard, OwnDeck, Shelf } from './shelf.js';

const SHELF_FORMAT = 1;
const SHELF = 'The stored list of decks';

export function writeShelf({ country, decks }: Shelf): string {
  return JSON.stringify({ format: SHELF_FORMAT, country, decks });
}

export function readShelf(text: string): Shelf {
  const stored = parseFile(text, SHELF, 'bad-deck');
  if (!isRecord(stored)) return refuse('bad-deck', SHELF, 'an object', stored);
  const { format, country, decks } = stored;
  if (typeof format === 'number' && format > SHELF_FORMAT) {
    const message = `${SHELF} has format ${format}, and needs a newer version of napkin-games.`;
    throw new GameError('newer-format', message);
  }
  if (format !== SHELF_FORMAT) refuse('bad-deck', `${SHELF}: format`, `${SHELF_FORMAT}`, format);
  return {
    ...(country !== undefined && { country: readText(`${SHELF}: country`, country) }),
    decks: readList(SHELF, decks).map((deck, index) => readDeck(`Stored deck ${index + 1}`, deck)),
  };
}

function readDeck(place: string, deck: unknown): OwnDeck {
  if (!isRecord(deck)) return refuse('bad-deck', place, 'an object', deck);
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

function readText(what: string, value: unknown): string {
  return typeof value === 'string' ? value : refuse('bad-deck', what, 'text', value);
}

function readList(what: string, value: unknown): unknown[] {
  return isList(value) ? value : refuse('bad-deck', what, 'a list', value);
}
