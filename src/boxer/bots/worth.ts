import { range, sum } from '../../core/lists.js';
import { damageDealt, inRing } from '../game/beat.js';
import type { Boxer } from '../game/cards.js';
import type { BoxerMove, BoxerView } from '../game/types.js';

const DIGITS = range(10);

/** HP taken off the rival less HP lost, if each of the rival's digits is as likely as the next. */
export function actionWorth(view: BoxerView, action: string): number {
  const own = inRing(view.players[view.seat!].boxers)!;
  const rival = inRing(view.players[1 - view.seat!].boxers)!;
  const trade = (digit: number, against: number): number =>
    damageDealt(own, digit, against, view.damage) - damageDealt(rival, against, digit, view.damage);
  return sum([...action], (digit) => sum(DIGITS, (against) => trade(+digit, against))) / 10;
}

/** A player can favour a boxer's better hand, so that one counts double. */
function threat({ left, right }: Boxer): number {
  return left + right + Math.max(left, right);
}

/** Hard hitters go first, while there are rounds left to use them. */
function lineupWorth(view: BoxerView, order: string[]): number {
  const { boxers } = view.players[view.seat!];
  return -sum(boxers, (boxer) => threat(boxer) * order.indexOf(boxer.id));
}

export function worth(view: BoxerView, move: BoxerMove): number {
  if (move.type === 'lineup') return lineupWorth(view, move.order);
  const card = view.players[view.seat!].hand!.find(({ id }) => id === move.card)!;
  return actionWorth(view, card.action);
}
