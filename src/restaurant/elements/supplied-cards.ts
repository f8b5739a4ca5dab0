import { GameError, messageOf } from '../../core/game-error.js';
import { fetchFile } from '../../ui/fetch-file.js';
import { readDeckFile, readSetFile } from '../cards/files.js';
import type { CardSet } from '../game/cards.js';
import type { RestaurantOptions } from '../game/setup.js';

/** An element's options, before the files that they name have been read. */
export interface Supplied extends Omit<RestaurantOptions, 'cards'> {
  cards?: string | CardSet;
}

/** Waits for every task, so that one error tells the faults of all the files. */
async function allOrEveryFault<T>(tasks: Promise<T>[]): Promise<T[]> {
  const errors = (await Promise.allSettled(tasks)).flatMap((outcome) =>
    outcome.status === 'rejected' ? [outcome.reason as GameError] : [],
  );
  if (!errors.length) return Promise.all(tasks);
  throw new GameError(errors[0].code, [...new Set(errors.map(messageOf))].join('\n'));
}

export async function readSupplied(
  { cards, decks, ...options }: Supplied,
  isUrl: (deck: unknown) => deck is string,
): Promise<RestaurantOptions> {
  const set = typeof cards === 'string' ? await readSetFile(await fetchFile(cards), cards) : cards;
  const lists = decks?.map(async (deck) =>
    isUrl(deck) ? readDeckFile(await fetchFile(deck), deck, set) : deck,
  );
  return { ...options, cards: set, decks: lists && (await allOrEveryFault(lists)) };
}
