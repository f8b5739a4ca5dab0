import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { BOT_LEVELS } from '../../src/core/bot.js';
import { range } from '../../src/core/lists.js';
import { Random } from '../../src/core/random.js';
import { standingOf } from '../../src/restaurant/game/prices.js';
import { damageOf, powerOf } from '../../src/restaurant/game/prices.js';
import { restaurant } from '../../src/restaurant/index.js';
import { playWithBots } from '../support/play.js';

/** Every choice that one level makes in some games of two to four seats. */
async function choicesOf(level) {
  const choices = [];
  for (const n of range(90)) {
    const match = restaurant.start({ seed: `choices ${n}`, seats: 2 + (n % 3) });
    const bot = restaurant.bot(level, `bot ${n}`);
    const watched = {
      async choose(view, moves) {
        const move = await bot.choose(view, moves);
        choices.push({ view, moves, move, own: view.players[view.seat] });
        return move;
      },
    };
    await playWithBots(match, Array(match.seatCount).fill(watched));
  }
  return choices;
}

async function normalWinRate(rivalFor, games) {
  let wins = 0;
  for (const n of range(games)) {
    const seat = n % 2;
    const bots = [rivalFor(`rival ${n}`)].toSpliced(seat, 0, restaurant.bot('normal', `bot ${n}`));
    const { result } = await playWithBots(restaurant.start({ seed: `duel ${n}` }), bots);
    wins += Number(result.winner === seat);
  }
  return wins / games;
}

const offers = ({ moves }, type) => moves.some((move) => move.type === type);
const incoming = ({ view }) => (view.attack?.target === view.seat ? damageOf(view.attack) : 0);

function powerOfMove({ view, own }, move) {
  const card = own.hand.find(({ id }) => id === move.card);
  return powerOf(card, own, view.players[move.target]);
}

function isSureKill(choice, move) {
  const rival = choice.view.players[move.target];
  if (!rival || rival.handCount || !standingOf(rival)) return false;
  return powerOfMove(choice, move) >= standingOf(rival);
}

for (const level of BOT_LEVELS) {
  const choices = await choicesOf(level);

  /** A rule that never came up would pass without showing anything. */
  const whenever = (applies, holds) => {
    const cases = choices.filter(applies);
    assert.ok(cases.length, 'the case never came up');
    for (const choice of cases) assert.ok(holds(choice), JSON.stringify(choice.move));
  };

  describe(`the ${level} bot`, () => {
    test('makes a last stand', () => {
      whenever(
        (choice) => offers(choice, 'defend') && incoming(choice) >= standingOf(choice.own),
        ({ move }) => move.type === 'defend',
      );
    });

    test('attacks its way back from 0', () => {
      whenever(
        (choice) => offers(choice, 'attack') && !standingOf(choice.own),
        ({ move }) => move.type === 'attack',
      );
    });

    test('takes a sure kill', () => {
      whenever(
        (choice) => choice.moves.some((move) => isSureKill(choice, move)),
        (choice) => isSureKill(choice, choice.move),
      );
    });

    test('attacks for 0 only to save itself', () => {
      whenever(
        ({ move, own }) => move.type === 'attack' && standingOf(own),
        (choice) => powerOfMove(choice, choice.move) > 0,
      );
    });

    test('never draws the card that would keep it open', () => {
      whenever(
        (choice) => offers(choice, 'draw') && standingOf(choice.own) - incoming(choice) === 1,
        ({ move }) => move.type === 'pass',
      );
    });

    test('never flips its last card while it can discard', () => {
      whenever(
        (choice) => offers(choice, 'discard') && standingOf(choice.own) === 1,
        ({ move }) => move.type === 'discard',
      );
    });

    test('does not pile on the weakest seat', () => {
      const attacks = choices.filter(
        ({ view, move }) =>
          move.type === 'attack' && view.players.filter(({ out }) => !out).length === 4,
      );
      const onWeakest = attacks.filter(({ view: { players, seat }, move: { target } }) =>
        players.every(
          (rival, other) =>
            other === seat || other === target || standingOf(rival) > standingOf(players[target]),
        ),
      );
      assert.ok(onWeakest.length < attacks.length / 3);
    });
  });
}

test('normal beats random moves nine times in ten', async () => {
  const randomBot = (seed) => {
    const random = Random.seeded(seed, 'bot');
    return { choose: (_, moves) => random.pick(moves) };
  };
  assert.ok((await normalWinRate(randomBot, 100)) >= 0.9);
});

test('easy loses to normal, but not always', async () => {
  const rate = await normalWinRate((seed) => restaurant.bot('easy', seed), 150);
  assert.ok(rate > 0.6 && rate < 0.85, `normal won ${rate}`);
});
