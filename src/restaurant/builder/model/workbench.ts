import { sameJson } from '../../../core/json.js';
import { ShelfStore } from '../../../ui/builder/shelf-store.js';
import { newId } from '../../../ui/builder/stored.js';
import type { DeckLink } from '../../cards/deck-link.js';
import type { DeckList } from '../../game/cards.js';
import { hasContent, withCopies, type OwnDeck } from './own-deck.js';
import { shelfFormat, type Shelf } from './shelf-format.js';

const blankDeck = (): OwnDeck => ({ id: newId(), name: '', cards: {} });

/** One reader's work on the shelf. With no store given, nothing is kept. */
export class Workbench {
  /** Those that can be brought back, oldest first. */
  deleted: OwnDeck[] = [];
  /** The open deck, which stands in for as long as the shelf has none with its id. */
  #opened?: OwnDeck;

  constructor(readonly store = new ShelfStore<Shelf>(shelfFormat)) {}

  get deck(): OwnDeck {
    const opened = (this.#opened ??= this.store.shelf.at(0) ?? blankDeck());
    return this.store.shelf.find(({ id }) => id === opened.id) ?? opened;
  }

  get otherDecks(): OwnDeck[] {
    return this.store.shelf.filter(({ id }) => id !== this.deck.id);
  }

  /** Whether the open deck has yet to be changed or kept, as one from a link has. */
  get isOnLoan(): boolean {
    return hasContent(this.deck) && !this.store.shelf.includes(this.deck);
  }

  open(id: string): void {
    this.#opened = this.store.shelf.find((deck) => deck.id === id);
    this.keep();
  }

  startBlank(): void {
    this.#show(blankDeck());
  }

  /** Following a link stores nothing, and never replaces a deck. */
  receive({ deck, cards }: DeckLink): void {
    const linked = { ...deck, ...(cards && { designs: cards.cards }) };
    this.store.refresh();
    const twin = this.store.shelf.find((kept) => sameJson(kept, { id: kept.id, ...linked }));
    this.#show(twin ?? { id: newId(), ...linked });
  }

  keep(): void {
    this.#edit((deck) => deck);
  }

  fillFrom({ name, storefront, cards }: DeckList): void {
    this.#edit((deck) => ({ id: deck.id, name: deck.name || name, storefront, cards }));
  }

  rename(name: string): void {
    this.#edit((deck) => ({ ...deck, name }));
  }

  changeCopies(name: string, change: number): void {
    this.#edit((deck) => withCopies(deck, name, change));
  }

  delete(): void {
    const { deck } = this;
    this.deleted.push(deck);
    this.#opened = this.otherDecks.at(0) ?? blankDeck();
    this.store.apply((shelf) => shelf.filter(({ id }) => id !== deck.id));
  }

  undoDelete(): void {
    this.#opened = this.deleted.pop();
    this.keep();
  }

  forgetDeleted(): void {
    this.deleted = [];
    this.store.refresh();
  }

  #show(deck: OwnDeck): void {
    this.#opened = deck;
    this.store.refresh();
  }

  /** Finds the deck by its id, so that an edit still applies after another tab has changed it. */
  #edit(change: (deck: OwnDeck) => OwnDeck): void {
    const open = this.deck;
    this.store.apply((shelf) => {
      const edited = change(shelf.find(({ id }) => id === open.id) ?? open);
      if (this.#opened?.id === open.id) this.#opened = edited;
      return [edited, ...shelf.filter(({ id }) => id !== open.id)].filter(hasContent);
    });
  }
}
