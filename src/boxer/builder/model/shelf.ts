import { newId } from '../../../ui/builder/stored.js';
import type { BusinessCard } from '../../game/cards.js';

/** A card as its owner entered it. The surname is never kept. */
export interface OwnCard extends BusinessCard {
  id: string;
  /** What stood in front of the digits: the area code, and any country code or trunk prefix. */
  dropped: string;
  /** In a deck that is too big, this card plays whatever the shuffle picks. */
  chosen?: boolean;
}

export interface OwnDeck {
  id: string;
  /** Empty until its owner names it. */
  name: string;
  /** Newest first. */
  cards: readonly OwnCard[];
}

/** All that is kept on a device. */
export interface Shelf {
  /** The deck that was opened last comes first. */
  decks: readonly OwnDeck[];
  /** The home country, once the reader has chosen one. */
  country?: string;
}

/** Edits find their targets by id, so they still apply after another tab has changed the shelf. */
export type Edit = (shelf: Shelf) => Shelf;

export function withIds(cards: readonly Omit<OwnCard, 'id'>[]): OwnCard[] {
  const batch = newId();
  return cards.map(({ name, digits, dropped }, index) => ({
    id: `${batch}.${index}`,
    name,
    digits,
    dropped,
  }));
}

/** Those of `cards` that the deck does not hold yet. */
export function unseenCards<Card extends Omit<OwnCard, 'id'>>(
  deck: OwnDeck,
  cards: readonly Card[],
): Card[] {
  // The area code is left out, since it can be written with or without its prefixes.
  const key = ({ name, digits }: BusinessCard): string => `${digits} ${name.toLowerCase()}`;
  const held = new Set(deck.cards.map(key));
  return cards.filter((card) => !held.has(key(card)));
}

export function deckOn({ decks }: Shelf, id: string): OwnDeck {
  return decks.find((deck) => deck.id === id) ?? { id, name: '', cards: [] };
}

export function removeDeck(id: string): Edit {
  return (shelf) => ({ ...shelf, decks: shelf.decks.filter((deck) => deck.id !== id) });
}

/** Changes a deck, or starts it, and moves it to the front. */
export function editDeck(id: string, change: (deck: OwnDeck) => Partial<OwnDeck>): Edit {
  return (shelf) => {
    const deck = deckOn(shelf, id);
    return { ...shelf, decks: [{ ...deck, ...change(deck) }, ...removeDeck(id)(shelf).decks] };
  };
}

export function insertCards(deckId: string, added: readonly OwnCard[], at = 0): Edit {
  return editDeck(deckId, ({ cards }) => ({
    cards: cards.slice(0, at).concat(added, cards.slice(at)),
  }));
}

export function removeCards(deckId: string, removed: readonly OwnCard[]): Edit {
  const ids = new Set(removed.map(({ id }) => id));
  return editDeck(deckId, ({ cards }) => ({ cards: cards.filter(({ id }) => !ids.has(id)) }));
}

export function replaceCard(deckId: string, card: OwnCard): Edit {
  return editDeck(deckId, ({ cards }) => ({
    cards: cards.map((old) => (old.id === card.id ? card : old)),
  }));
}
