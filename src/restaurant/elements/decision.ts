import { range, sum } from '../../core/lists.js';
import type { Id, Seat } from '../../core/rulebook.js';
import type { RestaurantCard } from '../game/cards.js';
import {
  answers,
  costOf,
  damageOf,
  discardPays,
  drawsAllowed,
  latestPlay,
  powerOf,
  standingOf,
} from '../game/prices.js';
import type { PlayerView, RestaurantMove, RestaurantView, Step } from '../game/types.js';
import type { RestaurantMessages } from './messages.js';
import { withAd, type Line } from './receipt.js';

/** A button, and the moves that it makes. */
export interface Option {
  label: string;
  /** Stands for the label where there is no room. */
  short?: string;
  note?: string;
  /** For a screen reader, where the label is only a number. */
  spoken?: string;
  moves: RestaurantMove[];
  primary?: boolean;
  risky?: boolean;
}

/** What the table asks now, and what would follow from each answer. */
export interface Decision {
  ask: string;
  tip?: string;
  warning?: string;
  options: Option[];
  /** What tapping a card does. By default it is played at once. */
  tap?: 'pick' | 'toggle';
  picked?: Id[];
  /** The picked card, before it is played. */
  preview?: { card: RestaurantCard; cost: number; totals: Line[] };
}

interface Situation {
  view: RestaurantView;
  seat: Seat;
  own: PlayerView;
  moves: readonly RestaurantMove[];
  /** The cards tapped so far. */
  picked: Id[];
  names: string[];
  say: RestaurantMessages;
}

const PASS: RestaurantMove = { type: 'pass' };
const FLIP: RestaurantMove = { type: 'flip' };
const DRAW: RestaurantMove = { type: 'draw' };

export function moveWith(moves: readonly RestaurantMove[], id: Id): RestaurantMove | undefined {
  return moves.find((move) => 'card' in move && move.card === id);
}

/** Strongest first. The order never depends on the step, so cards do not jump about. */
export function sorted(cards: readonly RestaurantCard[]): RestaurantCard[] {
  return cards.toSorted((a, b) => (b.power ?? -1) - (a.power ?? -1));
}

/** The card that was tapped, or else the first that can be played. */
function pickedCard({ own, moves, picked }: Situation): RestaurantCard | undefined {
  const playable = sorted(own.hand!).filter(({ id }) => moveWith(moves, id));
  return playable.find(({ id }) => id === picked[0]) ?? playable[0];
}

/** Shows a card with what paying for it by flips alone would take, and give away. */
function withPreview(
  { own, say }: Situation,
  card: RestaurantCard,
  cost: number,
  damage: number,
): Partial<Decision> {
  const pile = [...own.deckContents!, ...own.bin];
  const average = sum(pile, ({ value }) => value) / pile.length;
  const forced = Number(card.role === 'attack');
  const flips = Math.min(pile.length, Math.max(forced, Math.ceil(cost / average) || 0));
  const draws = drawsAllowed(flips, Math.round(flips * average - cost) || 0, own);
  const totals: Line[] = [
    [say.likelyFlips, flips && `≈${flips}`],
    [say.rivalsDraw, draws && `≈${draws}`],
    [withAd(say.damage, card.role === 'attack' && damage !== card.power, say), damage],
  ];
  return { tap: 'pick', picked: [card.id], preview: { card, cost, totals } };
}

const DECISIONS: Record<Step, (situation: Situation) => Decision> = {
  recycle: ({ say }) => ({ ask: say.askRecycle, tip: say.recycleTip, options: [] }),

  advertise: ({ say, moves }) => ({
    ask: moves.length > 1 ? say.askAdvertise : say.nothingToPlay,
    tip: say.advertiseTip,
    options: [{ label: say.noAd, moves: [PASS] }],
  }),

  attack(situation) {
    const { view, own, moves, names, say } = situation;
    const risky = !standingOf(own);
    const warning = risky ? `${say.pass}? ${say.passWarning}` : '';
    const pass = { label: say.pass, moves: [PASS], risky };
    const card = pickedCard(situation);
    if (!card) return { ask: say.nothingToPlay, warning, options: [pass] };

    const attacks = moves.flatMap((move) => {
      if (move.type !== 'attack' || move.card !== card.id) return [];
      const rival = view.players[move.target];
      return { move, cost: costOf(card, own, rival), power: powerOf(card, own, rival) };
    });
    const cheapest = Math.min(...attacks.map(({ cost }) => cost));
    const strongest = Math.max(...attacks.map(({ power }) => power));
    const options = attacks.map(({ move, cost, power }) => ({
      label: view.players.length > 2 ? names[move.target] : say.attack,
      short: attacks.length > 3 ? `#${move.target + 1}` : undefined,
      note: `−${power}${cost > cheapest ? ` ${say.cost} ${cost}` : ''}`,
      moves: [move],
      primary: true,
    }));
    const preview = withPreview(situation, card, cheapest, strongest);
    return {
      ask: say.askAttack,
      tip: say.attackTip,
      warning,
      options: [...options, pass],
      ...preview,
    };
  },

  pay({ view, own, picked: tapped, say }) {
    const { cost, paid } = latestPlay(view.attack!);
    const owed = cost - paid;
    // With nothing to flip, the weakest cards are picked to begin with.
    const offered =
      tapped.length || standingOf(own) ? tapped : sorted(own.hand!).map(({ id }) => id);
    const picked = offered.slice(-Math.ceil(owed / discardPays(own)));
    const discards = picked.map((card): RestaurantMove => ({ type: 'discard', card }));
    const options = [
      picked.length
        ? { label: say.discard(picked.length), moves: discards, primary: true }
        : { label: say.flipUntilPaid, moves: range(owed).map(() => FLIP), primary: true },
      { label: say.flipOne, moves: [FLIP] },
    ];
    return {
      ask: say.askPay(owed),
      tip: say.payTip(discardPays(own)),
      options,
      tap: 'toggle',
      picked,
    };
  },

  draw({ view, seat, own, say }) {
    const attack = view.attack!;
    const most = Math.min(view.drawing!.left, standingOf(own));
    // An attacker's own card is about to return to the bin, so they cannot reach 0.
    const threat =
      attack.target === seat ? damageOf(attack) : attack.offense.seat === seat ? -1 : 0;
    const { card } = attack.offense;
    const isExposed =
      attack.target === seat &&
      !attack.defense &&
      !own.hand?.some((held) => answers(held, card, own));
    // Then a defense is the only way to stay open, and drawing is the only way to one.
    const isLastChance = isExposed && threat >= standingOf(own);
    const fatal = isLastChance ? Infinity : Math.max(1, standingOf(own) - threat);
    const options = range(most).map((index) => ({
      label: `+${index + 1}`,
      spoken: say.draw(index + 1),
      moves: [...range(index + 1).map(() => DRAW), ...(index + 1 < most ? [PASS] : [])],
      risky: index + 1 >= fatal,
      primary: index + 1 < fatal,
    }));
    return {
      ask: say.askDraw(most),
      tip: isExposed && threat ? say.incoming(threat, say[card.type]) : say.drawTip,
      warning: isLastChance
        ? say.lastChance(say[card.type])
        : fatal <= most
          ? say.drawWarning(fatal)
          : '',
      options: [{ label: say.drawNone, moves: [PASS], risky: isLastChance }, ...options],
    };
  },

  defend(situation) {
    const { view, own, moves, say } = situation;
    const { offense } = view.attack!;
    const risky = offense.power >= standingOf(own);
    const warning = risky ? `${say.takeHit(offense.power)}? ${say.passWarning}` : '';
    const pass = { label: say.takeHit(offense.power), moves: [PASS], risky };
    const card = pickedCard(situation);
    if (!card) return { ask: say.nothingToPlay, warning, options: [pass] };

    const cost = costOf(card, own);
    const damage = Math.max(0, offense.power - powerOf(card, own));
    return {
      ask: say.askDefend(say[offense.card.type]),
      tip: say.defendTip(cost, damage),
      warning,
      options: [{ label: say.defend, moves: [moveWith(moves, card.id)!], primary: true }, pass],
      ...withPreview(situation, card, cost, damage),
    };
  },
};

export function decisionFor(situation: Omit<Situation, 'own'>): Decision {
  const { view, seat } = situation;
  return DECISIONS[view.step!]({ ...situation, own: view.players[seat] });
}
