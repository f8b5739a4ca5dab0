// A scoreboard needs two events: `game-start` says who plays, and `game-over` who won.
const STORAGE_KEY = 'demo-scoreboard';
const SHOWN = 8;

const game = document.querySelector('boxer-match');
const badge = document.querySelector('#badge');

/** One `{ name, outcome }` for each bout. */
const bouts = storedBouts();
let counts = false;

function storedBouts() {
  try {
    return JSON.parse(localStorage.getItem(STORAGE_KEY)).filter((bout) => bout?.name);
  } catch {
    return [];
  }
}

function record(bout) {
  bouts.push(bout);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(bouts));
  } catch {
    // Without storage, the board lasts as long as the page.
  }
}

function standings() {
  const rows = new Map();
  for (const { name, outcome } of bouts) {
    if (!rows.has(name)) rows.set(name, { name, won: 0, drawn: 0, lost: 0 });
    rows.get(name)[outcome]++;
  }
  return [...rows.values()].sort((a, b) => b.won - a.won || a.lost - b.lost);
}

function tableRow({ name, won, drawn, lost }) {
  const row = document.createElement('tr');
  row.append(Object.assign(document.createElement('th'), { scope: 'row', textContent: name }));
  for (const count of [won, drawn, lost]) row.insertCell().textContent = count;
  return row;
}

function draw() {
  document.querySelector('tbody').replaceChildren(...standings().slice(0, SHOWN).map(tableRow));
  document.querySelector('#no-bouts').hidden = bouts.length > 0;
}

badge.addEventListener('input', () => game.setAttribute('names', badge.value.replaceAll(',', ' ')));

game.addEventListener('game-start', ({ detail: { players } }) => {
  // Only a visitor against the house counts, and not a recording that someone has linked to.
  counts = players[0] === 'human' && players[1] !== 'human' && !location.hash.includes('-replay=');
});

game.addEventListener('game-over', ({ detail: { winner } }) => {
  if (!counts) return;
  // Undoing the last move and ending again is still one bout.
  counts = false;
  const outcome = winner === null ? 'drawn' : winner === 0 ? 'won' : 'lost';
  record({ name: badge.value.trim() || 'Walk-in', outcome });
  draw();
});

draw();
