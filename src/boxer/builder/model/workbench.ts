import { newId } from '../../../ui/builder/stored.js';
import type { ShelfStore } from './shelf-store.js';
import {
  deckOn,
  editDeck,
  insertCards,
  removeCards,
  removeDeck,
  replaceCard,
  withIds,
  type Edit,
  type OwnCard,
  type OwnDeck,
} from './shelf.js';

/** Something that can be taken back. */
export type Deed =
  | { type: 'card-deleted'; card: OwnCard }
  | { type: 'deck-deleted'; deck: OwnDeck }
  | { type: 'imported'; count: number };

/** One reader's work on the shelf: the deck that is open, and what can be undone. */
export class Workbench {
  #deckId?: string;
  #history: { deed: Deed; deckId: string; undo: Edit }[] = [];

  constructor(readonly store: ShelfStore) {}

  /** A deck reaches the shelf with its first edit. */
  get deck(): OwnDeck {
    const { shelf } = this.store;
    // A fixed id, so that two builders which find the shelf empty start the same deck.
    this.#deckId ??= shelf.decks.at(0)?.id ?? 'first';
    return deckOn(shelf, this.#deckId);
  }

  /** Those worth offering beside the open one. */
  get otherDecks(): OwnDeck[] {
    const open = this.deck.id;
    return this.store.shelf.decks.filter(
      ({ id, name, cards }) => id !== open && (name || cards.length),
    );
  }

  get lastDeed(): Deed | undefined {
    return this.#history.at(-1)?.deed;
  }

  /** With no id, starts a deck. */
  open(id = newId()): void {
    this.#deckId = id;
    this.store.apply(editDeck(id, () => ({})));
  }

  rename(name: string): void {
    this.store.apply(editDeck(this.deck.id, () => ({ name })));
  }

  setCountry(country: string): void {
    this.store.apply((shelf) => ({ ...shelf, country }));
  }

  add(card: Omit<OwnCard, 'id'>): void {
    this.store.apply(insertCards(this.deck.id, withIds([card])));
  }

  addImported(cards: readonly Omit<OwnCard, 'id'>[]): void {
    const { id } = this.deck;
    const added = withIds(cards);
    this.#remember({ type: 'imported', count: added.length }, removeCards(id, added));
    this.store.apply(insertCards(id, added));
  }

  replace(card: OwnCard): void {
    this.store.apply(replaceCard(this.deck.id, card));
  }

  delete(card: OwnCard): void {
    const { id, cards } = this.deck;
    const place = cards.findIndex((held) => held.id === card.id);
    this.#remember({ type: 'card-deleted', card }, insertCards(id, [card], place));
    this.store.apply(removeCards(id, [card]));
  }

  deleteDeck(): void {
    const { deck } = this;
    this.#remember(
      { type: 'deck-deleted', deck },
      editDeck(deck.id, () => deck),
    );
    this.#deckId = this.otherDecks.at(0)?.id ?? newId();
    this.store.apply(removeDeck(deck.id));
  }

  undo(): void {
    const last = this.#history.pop();
    if (!last) return;
    this.#deckId = last.deckId;
    this.store.apply(last.undo);
  }

  forgetDeeds(): void {
    this.#history = [];
  }

  #remember(deed: Deed, undo: Edit): void {
    this.#history.push({ deed, deckId: this.deck.id, undo });
  }
}
