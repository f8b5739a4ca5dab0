import { sum } from '../../core/lists.js';
import type { Id, Seat } from '../../core/rulebook.js';
import type { RestaurantCard } from './cards.js';
import { costOf, damageOf, discardPays, drawsAllowed, latestPlay, powerOf } from './prices.js';
import { amend, clockwise, put, standing, take, takeTop, tell } from './town.js';
import { nextInQueue } from './turn.js';
import type { Attack, Play, ReceiptLine, Town } from './types.js';

function playOf(town: Town, seat: Seat, card: RestaurantCard, target?: Seat): Play {
  const owner = town.restaurants[seat];
  const rival = target === undefined ? undefined : town.restaurants[target];
  const [power, cost] = [powerOf(card, owner, rival), costOf(card, owner, rival)];
  return { seat, card, power, cost, receipt: [], paid: 0, draws: 0 };
}

function advance(town: Town, type: 'attacked' | 'defended' | 'paid', attack: Attack): Town {
  return tell(amend(town, { attack }), { type, seat: latestPlay(attack).seat, attack });
}

/** Plays an attack card. The forced flip follows, even at Cost 0. */
export function attack(town: Town, id: Id, target: Seat): Town {
  const [seat] = town.queue;
  const [rest, card] = take(town, seat, 'hand', id);
  return flip(advance(rest, 'attacked', { target, offense: playOf(town, seat, card, target) }));
}

export function defend(town: Town, id: Id): Town {
  const { target, offense } = town.attack!;
  const [rest, card] = take(town, target, 'hand', id);
  return advance(rest, 'defended', { target, offense, defense: playOf(town, target, card) });
}

export function payer(town: Town): Seat {
  return latestPlay(town.attack!).seat;
}

function pay(town: Town, line: ReceiptLine): Town {
  const { target, offense, defense } = town.attack!;
  const { seat, card, power, cost, receipt: earlier } = latestPlay(town.attack!);
  const receipt = [...earlier, line];
  const paid = sum(receipt, ({ pays }) => pays);
  const flips = receipt.filter(({ by }) => by === 'flip').length;
  const draws = drawsAllowed(flips, paid - cost, town.restaurants[seat]);
  const play = { seat, card, power, cost, receipt, paid, draws };
  const attack = defense ? { target, offense, defense: play } : { target, offense: play };
  return advance(town, 'paid', attack);
}

export function flip(town: Town): Town {
  const seat = payer(town);
  const [rest, [card]] = takeTop(town, seat, 1);
  if (!card) return town;
  return pay(put(rest, seat, 'removed', [card]), { by: 'flip', card, pays: card.value });
}

export function discard(town: Town, id: Id): Town {
  const seat = payer(town);
  const [rest, card] = take(town, seat, 'hand', id);
  const pays = discardPays(town.restaurants[seat]);
  return pay(put(rest, seat, 'bin', [card]), { by: 'discard', card, pays });
}

export function isPaid(town: Town): boolean {
  const { paid, cost } = latestPlay(town.attack!);
  return paid >= cost;
}

function offerTo(town: Town, seats: readonly Seat[]): Town {
  const left = latestPlay(town.attack!).draws;
  return amend(town, { drawing: left && seats.length ? { seats, left } : undefined });
}

export function offerDraws(town: Town): Town {
  const opponents = clockwise(town, payer(town)).slice(1);
  return offerTo(
    town,
    opponents.filter((seat) => standing(town.restaurants[seat])),
  );
}

export function stopDrawing(town: Town): Town {
  return offerTo(town, town.drawing!.seats.slice(1));
}

export function draw(town: Town): Town {
  const { seats, left } = town.drawing!;
  const [seat] = seats;
  const [rest, cards] = takeTop(town, seat, 1);
  const drawn = tell(put(rest, seat, 'hand', cards), { type: 'drew', seat });
  const mayGoOn = left > 1 && standing(drawn.restaurants[seat]);
  return mayGoOn ? amend(drawn, { drawing: { seats, left: left - 1 } }) : stopDrawing(drawn);
}

/** A target who holds any card is asked, since being skipped would give the hand away. */
export function targetHoldsNothing(town: Town): boolean {
  return !town.restaurants[town.attack!.target].hand.length;
}

export function resolve(town: Town): Town {
  const attack = town.attack!;
  const { target, offense, defense } = attack;
  const [hit, lost] = takeTop(town, target, damageOf(attack));
  town = put(hit, target, 'removed', lost);
  // Only now, so that any defense is a last stand that leaves its player above 0.
  town = put(town, offense.seat, 'bin', [offense.card]);
  if (defense) town = put(town, target, 'bin', [defense.card]);
  const standingAfter = standing(town.restaurants[target]);
  town = tell(town, { type: 'resolved', attack, lost, standingAfter });
  return nextInQueue(amend(town, { attack: undefined }));
}
