import { range } from '../../../core/lists.js';
import { baseSet } from '../../../restaurant/cards/base-set.js';
import { unpackDeck } from '../../../restaurant/cards/deck-link.js';
import { starterDecks } from '../../../restaurant/cards/starter-decks.js';
import type { CardDesign, CardSet, DeckList } from '../../../restaurant/game/cards.js';

/** What the reader has brought to print: a set, and perhaps a deck of their own. */
export interface Stock {
  set: CardSet;
  deck?: DeckList;
}

export interface Pile {
  id: string;
  name: string;
  cards: CardDesign[];
}

/** All that can be printed from a stock, with the reader's own first. */
export function pilesOf({ set, deck }: Stock): Pile[] {
  const designs = new Map(set.cards.map((card) => [card.name, card]));
  const decks = [...(deck ? [{ ...deck, id: 'own' }] : []), ...starterDecks]
    .filter(({ cards }) => Object.keys(cards).every((name) => designs.has(name)))
    .map(({ id, name, cards }) => ({
      id,
      name,
      cards: Object.entries(cards).flatMap(([name, count]) =>
        range(count).map(() => designs.get(name)!),
      ),
    }));
  return [...decks, { id: 'set', name: 'One of every card', cards: set.cards }];
}

export async function readDeckLink(code: string): Promise<Stock> {
  const { deck, cards = baseSet } = await unpackDeck(code);
  return { set: cards, deck };
}
