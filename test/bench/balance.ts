// Measures the starter decks and the bots against their targets, and fails if one is missed.
// Usage: node --import tsx test/bench/balance.ts [games] [seed]
import { range, sum } from '../../src/core/lists.js';
import { Random } from '../../src/core/random.js';
import { restaurant } from '../../src/restaurant/index.js';
import { playWithBots } from '../support/play.js';

const GAMES = Number(process.argv[2] ?? 2400);
const SEED = process.argv[3] ?? 'balance';
const DECKS = restaurant.starterDecks.map(({ id }) => id);
const MATCH_UPS = DECKS.flatMap((a) => DECKS.filter((b) => b !== a).map((b) => [a, b]));

function botFor(level, seed) {
  if (level !== 'random') return restaurant.bot(level, seed);
  const random = Random.seeded(seed, 'bot');
  return { choose: (_, moves) => random.pick(moves) };
}

async function play(seed, decks, levels = decks.map(() => 'normal')) {
  const bots = levels.map((level, seat) => botFor(level, `${seed} ${seat}`));
  const { history, result } = await playWithBots(restaurant.start({ seed, decks }), bots);
  const count = (type, happenings = history) => happenings.filter((h) => h.type === type).length;
  const firstClosing = history.findIndex((h) => h.type === 'shops-closed' && h.seats.length);
  return {
    decks,
    winner: decks[result.winner],
    winningLevel: levels[result.winner],
    turns: count('turn-began'),
    attacks: count('attacked'),
    defenses: count('defended'),
    firstOut: count('turn-began', history.slice(0, firstClosing)),
  };
}

async function series(name, length, playOne) {
  const games = [];
  for (const n of range(length)) games.push(await playOne(`${SEED} ${name} ${n}`, n));
  console.log(`\n${name}, ${length} games`);
  return games;
}

const percent = (games, isCounted) => (100 * games.filter(isCounted).length) / games.length;
const medianTurns = (games) =>
  games.map(({ turns }) => turns).sort((a, b) => a - b)[games.length >> 1];
const matchUp = (n) => MATCH_UPS[n % MATCH_UPS.length];

function report(label, figure, isOnTarget?) {
  const verdict = isOnTarget ? (isOnTarget(figure) ? 'ok' : 'MISSED') : '';
  console.log(`  ${label.padEnd(36)}${figure.toFixed(1).padStart(6)}  ${verdict}`);
  if (verdict === 'MISSED') process.exitCode = 1;
}

const between = (min, max) => (figure) => figure >= min && figure <= max;

async function twoSeats() {
  const games = await series('Two seats', GAMES, (seed, n) => play(seed, matchUp(n)));
  const winRate = (...ids) =>
    percent(
      games.filter(({ decks }) => ids.every((id) => decks.includes(id))),
      ({ winner }) => winner === ids[0],
    );
  for (const id of DECKS) report(`${id} wins, %`, winRate(id), between(45, 55));
  for (const [a, b] of MATCH_UPS.filter(([a, b]) => a < b)) {
    report(`${a} beats ${b}, %`, winRate(a, b), between(40, 60));
  }
  const shortest = Math.min(...games.map(({ turns }) => turns));
  const drawn = percent(games, ({ winner }) => !winner);
  const total = (field) => sum(games, (game) => game[field]);
  report('median turns', medianTurns(games), between(5, 9));
  report('fewest turns', shortest, between(3, Infinity));
  report('drawn, %', drawn, between(0, 2));
  report('turns on which a seat attacks, %', (100 * total('attacks')) / (2 * total('turns')));
  report('attacks defended, %', (100 * total('defenses')) / total('attacks'));
}

async function fourSeats() {
  const games = await series('Four seats', GAMES, (seed) =>
    play(seed, Random.seeded(seed, 'seats').shuffled(DECKS)),
  );
  const early = percent(games, ({ firstOut }) => firstOut < 3);
  report('someone out before turn 3, %', early, (figure) => figure < 5);
  report('median turns', medianTurns(games));
}

async function against(rival, isOnTarget?) {
  // Every match-up is played from both sides before the levels change seats.
  const levels = (n) =>
    Math.floor(n / MATCH_UPS.length) % 2 ? ['normal', rival] : [rival, 'normal'];
  const games = await series(`Normal against ${rival}`, Math.ceil(GAMES / 4), (seed, n) =>
    play(seed, matchUp(n), levels(n)),
  );
  const wins = percent(games, ({ winningLevel }) => winningLevel === 'normal');
  report('normal wins, %', wins, isOnTarget);
}

await twoSeats();
await fourSeats();
await against('easy');
await against('random', between(90, 100));
