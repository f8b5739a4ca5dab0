import { BEATS, type DeckCard } from '../game/cards.js';

/** What is in the two fields, and the card that they are correcting. */
export interface Draft {
  name: string;
  phone: string;
  card: DeckCard | null;
}

/** A card and the digits dropped from its number, or the field that is at fault. */
export interface Reading {
  card?: DeckCard;
  dropped?: string;
  fault?: 'name' | 'phone';
}

export type Reader = (draft: Draft) => Reading;

/** Only four digits of a number are kept, so a gap stands for the rest. */
export function draftOf(card: DeckCard | null): Draft {
  const phone = card ? `${card.digits.slice(0, BEATS)}…${card.digits.at(-1)}` : '';
  return { name: card?.name ?? '', phone, card };
}
