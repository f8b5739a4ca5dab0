// What the builder offers. The build writes catalog.js from the list of games and the bots' levels.
import catalog from './catalog.js';

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** `choices` maps an attribute's values to labels; without it, the option is free text. */
const SHARED = [
  { name: 'theme', label: 'Theme', choices: { '': 'The reader’s', light: 'Light', dark: 'Dark' } },
  {
    name: 'lang',
    label: 'Language',
    choices: { '': 'The page’s', en: 'English', de: 'Deutsch', ja: '日本語' },
  },
  {
    name: 'speed',
    label: 'Speed',
    choices: { '': 'Normal', slow: 'Slow', fast: 'Fast', instant: 'Instant' },
  },
  { name: 'names', label: 'Names', hint: 'Ada, Grace' },
  { name: 'seed', label: 'Seed', hint: 'Fixes the deal' },
];

const OWN = {
  boxer: [
    { name: 'length', label: 'Length', choices: { '': 'Full', quick: 'Quick' } },
    { name: 'damage', label: 'Damage', choices: { '': 'By boxer', card: 'By card' } },
  ],
};

const MOST_SEATS = { restaurant: 6 };

function players(id) {
  const choices = { '': 'The reader chooses' };
  for (const level of catalog.levels) {
    for (let bots = 1; bots < (MOST_SEATS[id] ?? 2); bots++) {
      const label = bots === 1 ? `${capitalised(level)} bot` : `${bots} ${level} bots`;
      choices[`human${`,${level}`.repeat(bots)}`] = label;
    }
  }
  choices['human,human'] = 'A friend, same device';
  choices['normal,normal'] = 'Watch two bots';
  return { name: 'players', label: 'Opponents', choices };
}

export const optionsOf = (id) => [players(id), ...(OWN[id] ?? []), ...SHARED];
