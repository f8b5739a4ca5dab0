import { range } from '../../core/lists.js';
import { Random } from '../../core/random.js';
import type { Id, Seat } from '../../core/rulebook.js';
import type { RestaurantCard } from './cards.js';
import type { Restaurant, RestaurantHappening, Town } from './types.js';

type Pile = 'hand' | 'bin' | 'removed';

// The hard bot makes thousands of these copies for a move. Spreads would give them ever new shapes
// in the engine, and take twice as long, so the fields are named.

export function amend(town: Town, changes: Partial<Town>): Town {
  const { turn, turnLimit, firstSeat, restaurants, standoff, queue } = town;
  const { attack, drawing, random, happenings, result } = town;
  const copy = {
    turn,
    turnLimit,
    firstSeat,
    restaurants,
    standoff,
    queue,
    attack,
    drawing,
    random,
    happenings,
    result,
  };
  return Object.assign(copy satisfies Record<keyof Town, unknown>, changes);
}

export function change(town: Town, seat: Seat, changes: Partial<Restaurant>): Town {
  const { name, storefront, deck, hand, bin, removed, ad, out } = town.restaurants[seat];
  const copy = { name, storefront, deck, hand, bin, removed, ad, out };
  const restaurant = Object.assign(copy satisfies Record<keyof Restaurant, unknown>, changes);
  return amend(town, { restaurants: town.restaurants.with(seat, restaurant) });
}

export function tell(town: Town, happening: RestaurantHappening): Town {
  return amend(town, { happenings: [...town.happenings, happening] });
}

export function standing({ deck, bin }: Restaurant): number {
  return deck.length + bin.length;
}

/** The seats still open, going round from `first`. */
export function clockwise({ restaurants }: Town, first: Seat): Seat[] {
  return range(restaurants.length)
    .map((step) => (first + step) % restaurants.length)
    .filter((seat) => !restaurants[seat].out);
}

export function put(town: Town, seat: Seat, pile: Pile, cards: readonly RestaurantCard[]): Town {
  return change(town, seat, { [pile]: [...town.restaurants[seat][pile], ...cards] });
}

export function take(town: Town, seat: Seat, pile: Pile, id: Id): [Town, RestaurantCard] {
  const cards = town.restaurants[seat][pile];
  const index = cards.findIndex((card) => card.id === id);
  return [change(town, seat, { [pile]: cards.toSpliced(index, 1) }), cards[index]];
}

function refillDeck(town: Town, seat: Seat): Town {
  const { deck, bin } = town.restaurants[seat];
  if (deck.length || !bin.length) return town;
  const random = new Random(town.random);
  const refilled = change(town, seat, { deck: random.shuffled(bin), bin: [] });
  return tell(amend(refilled, { random: random.state }), { type: 'reshuffled', seat });
}

/** Takes cards off a deck, through any reshuffle. It stops short only at 0 standing. */
export function takeTop(town: Town, seat: Seat, count: number): [Town, RestaurantCard[]] {
  const cards: RestaurantCard[] = [];
  while (cards.length < count && standing(town.restaurants[seat])) {
    town = refillDeck(town, seat);
    const { deck } = town.restaurants[seat];
    const kept = Math.max(0, deck.length - (count - cards.length));
    cards.push(...deck.slice(kept).reverse());
    town = refillDeck(change(town, seat, { deck: deck.slice(0, kept) }), seat);
  }
  return [town, cards];
}
