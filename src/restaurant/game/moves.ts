import { mustBe } from '../../core/check.js';
import type { Seat } from '../../core/rulebook.js';
import { payer } from './attack.js';
import type { RestaurantCard } from './cards.js';
import type { RestaurantState } from './chart.js';
import { answers, costOf, funds } from './prices.js';
import { clockwise, standing } from './town.js';
import type { RestaurantMove, Step, Town } from './types.js';

export function stepOf(state: RestaurantState): Step | undefined {
  const [step] = state.tags as Set<Step>;
  return step;
}

export function actors(town: Town, step: Step | undefined): Seat[] {
  if (step === 'pay') return [payer(town)];
  if (step === 'draw') return [town.drawing!.seats[0]];
  if (step === 'defend') return [town.attack!.target];
  return step === 'recycle' ? [...town.queue] : town.queue.slice(0, 1);
}

function each(
  type: 'recycle' | 'advertise' | 'defend' | 'discard',
  cards: readonly RestaurantCard[],
): RestaurantMove[] {
  return cards.map(({ id }) => ({ type, card: id }));
}

/** Every legal move of a seat that owes one. */
export function movesFor(town: Town, step: Step, seat: Seat): RestaurantMove[] {
  const own = town.restaurants[seat];
  const { hand } = own;
  if (step === 'recycle') return each('recycle', own.removed);
  if (step === 'draw') return [{ type: 'draw' }, { type: 'pass' }];
  if (step === 'pay') {
    return standing(own) ? [{ type: 'flip' }, ...each('discard', hand)] : each('discard', hand);
  }
  if (step === 'advertise') {
    return [
      ...each(
        'advertise',
        hand.filter(({ effect }) => effect),
      ),
      { type: 'pass' },
    ];
  }
  const budget = funds([...own.deck, ...own.bin], hand.length, own);
  if (step === 'defend') {
    const against = town.attack!.offense.card;
    const usable = hand.filter(
      (card) => answers(card, against, own) && costOf(card, own) <= budget,
    );
    return [...each('defend', usable), { type: 'pass' }];
  }
  const rivals = clockwise(town, seat).slice(1);
  const attacks = hand
    .filter(({ role }) => role === 'attack')
    .flatMap((card) =>
      rivals
        .filter((target) => costOf(card, own, town.restaurants[target]) <= budget)
        .map((target): RestaurantMove => ({ type: 'attack', card: card.id, target })),
    );
  return [...attacks, { type: 'pass' }];
}

const NEEDS: Record<string, string> = {
  recycle: 'a card in the removed pile',
  advertise: 'an Ad in hand',
  attack: 'an attack in hand that is sure to be paid',
  defend: 'a matching defense in hand that is sure to be paid',
  discard: 'a card in hand',
};

export function whyIllegal(town: Town, seat: Seat, move: Record<string, unknown>): string {
  const need = NEEDS[move.type as string];
  const fields = ['type', 'card', 'target'].slice(0, move.type === 'attack' ? 3 : need ? 2 : 1);
  const extra = Object.keys(move).find((field) => !fields.includes(field));
  if (extra !== undefined) return mustBe('A field of that move', fields.join(' or '), extra);
  const rivals = clockwise(town, seat).slice(1);
  return move.type === 'attack' && !rivals.includes(move.target as Seat)
    ? mustBe('target', `an open rival's seat (${rivals.join(', ')})`, move.target)
    : mustBe('card', `the id of ${need}`, move.card);
}
