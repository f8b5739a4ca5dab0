import { isRecord } from '../../../core/json.js';
import { unpackCode } from '../../../core/link-code.js';
import { range } from '../../../core/lists.js';
import { baseSet } from '../../../restaurant/cards/base-set.js';
import { starterDecks } from '../../../restaurant/cards/starter-decks.js';
import type { CardDesign, CardSet, DeckList } from '../../../restaurant/game/cards.js';
import { checkCardSet, checkDeck } from '../../../restaurant/game/check-cards.js';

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
  const link = await unpackCode(code);
  const { deck, cards = baseSet } = isRecord(link) ? link : {};
  const designs = checkCardSet(cards);
  return { set: { cards: designs }, deck: checkDeck(deck, designs, 'The deck in the link') };
}
