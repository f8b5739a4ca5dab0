import { Random } from '../../core/random.js';
import type { Id, Seat } from '../../core/rulebook.js';
import type { RestaurantCard } from './cards.js';
import { runs } from './prices.js';
import { amend, change, clockwise, put, standing, take, takeTop, tell } from './town.js';
import type { RestaurantResult, Town } from './types.js';

export function beginTurn(town: Town): Town {
  const turn = town.turn + 1;
  const queue = clockwise(town, 0).filter((seat) => town.restaurants[seat].removed.length);
  return tell(amend(town, { turn, queue }), { type: 'turn-began', turn });
}

export function recycle(town: Town, seat: Seat, id: Id): Town {
  const [rest, card] = take(town, seat, 'removed', id);
  const queue = town.queue.filter((waiting) => waiting !== seat);
  return tell(amend(put(rest, seat, 'bin', [card]), { queue }), { type: 'recycled', seat, card });
}

/** Those of `seats` that share the highest score. */
function leaders(seats: Seat[], scores: number[]): Seat[] {
  const highest = Math.max(...scores);
  return seats.filter((_, index) => scores[index] === highest);
}

export function holdStandoff(town: Town): Town {
  const revealed: RestaurantCard[][] = town.restaurants.map(() => []);
  let tied = clockwise(town, 0);
  while (tied.length > 1 && tied.some((seat) => standing(town.restaurants[seat]))) {
    const values = tied.map((seat) => {
      const [rest, cards] = takeTop(town, seat, 1);
      town = rest;
      revealed[seat].push(...cards);
      return cards[0]?.value ?? 0;
    });
    tied = leaders(tied, values);
  }
  const random = new Random(town.random);
  const firstSeat = random.pick(tied);
  town = revealed.reduce((before, cards, seat) => put(before, seat, 'hand', cards), town);
  town = amend(town, { firstSeat, standoff: revealed, random: random.state });
  return tell(town, { type: 'standoff', revealed, firstSeat });
}

/** Skips only those whose hand is empty when their go comes, which all can see. */
function withQueue(town: Town, seats: readonly Seat[]): Town {
  const first = seats.findIndex((seat) => town.restaurants[seat].hand.length);
  return amend(town, { queue: first < 0 ? [] : seats.slice(first) });
}

export function nextInQueue(town: Town): Town {
  return withQueue(town, town.queue.slice(1));
}

export function queueAdvertisers(town: Town): Town {
  return withQueue(town, clockwise(town, town.firstSeat));
}

export function advertise(town: Town, id: Id): Town {
  const [seat] = town.queue;
  const [rest, card] = take(town, seat, 'hand', id);
  return nextInQueue(tell(change(rest, seat, { ad: card }), { type: 'advertised', seat, card }));
}

export function queueAttackers(town: Town): Town {
  const lateness = (seat: Seat): number => Number(runs(town.restaurants[seat], 'attack-last'));
  return withQueue(
    town,
    clockwise(town, town.firstSeat).sort((a, b) => lateness(a) - lateness(b)),
  );
}

function resultOf(town: Town): RestaurantResult | undefined {
  const open = clockwise(town, 0);
  if (!open.length) return { winner: null, reason: 'all-closed' };
  if (open.length === 1) return { winner: open[0], reason: 'last-open' };
  if (town.turn < town.turnLimit) return undefined;
  const top = leaders(
    open,
    open.map((seat) => standing(town.restaurants[seat])),
  );
  return { winner: top.length === 1 ? top[0] : null, reason: 'turn-limit' };
}

export function closeShop(town: Town): Town {
  const seats = clockwise(town, 0).filter((seat) => !standing(town.restaurants[seat]));
  for (const seat of seats) town = change(takeDownAd(town, seat, 'removed'), seat, { out: true });
  town = tell(town, { type: 'shops-closed', seats });
  const result = resultOf(town);
  return result ? tell(amend(town, { result }), { type: 'game-ended', result }) : town;
}

/** After the check at Close Shop, so that an Ad cannot save its owner. */
export function binAds(town: Town): Town {
  return clockwise(town, 0).reduce((before, seat) => takeDownAd(before, seat, 'bin'), town);
}

function takeDownAd(town: Town, seat: Seat, pile: 'bin' | 'removed'): Town {
  const { ad } = town.restaurants[seat];
  return ad ? change(put(town, seat, pile, [ad]), seat, { ad: undefined }) : town;
}
