// The manual's card list, in the words that the cards themselves use.
import { baseSet } from '../../src/restaurant/cards/base-set.js';
import { starterDecks } from '../../src/restaurant/cards/starter-decks.js';
import { effectText } from '../../src/restaurant/elements/effect-text.js';
import { restaurantMessages } from '../../src/restaurant/elements/messages.js';
import { CARD_TYPES } from '../../src/restaurant/game/cards.js';

const capitalized = (word) => word[0].toUpperCase() + word.slice(1);

/** `columns` maps each heading to the function that fills its cells. */
function table(items, columns) {
  const headings = Object.keys(columns);
  const cells = items.map((item) => Object.values(columns).map((cell) => cell(item)));
  return [headings, headings.map(() => '-'), ...cells]
    .map((row) => `| ${row.join(' | ')} |`)
    .join('\n');
}

const AD_COLUMNS = { Effect: ({ effect }) => effectText(effect, restaurantMessages) };
const FIGHT_COLUMNS = {
  Role: ({ role }) => role,
  Cost: ({ cost }) => cost,
  Power: ({ power }) => power,
};
const COPIES_COLUMNS = Object.fromEntries(
  starterDecks.map(({ id, cards }) => [`\`${id}\``, ({ name }) => cards[name] ?? '']),
);

function section(type) {
  const cards = baseSet.cards.filter((card) => card.type === type);
  const columns = {
    Card: ({ name }) => name,
    ...(type === 'advertising' ? AD_COLUMNS : FIGHT_COLUMNS),
    Value: ({ value }) => value,
    ...COPIES_COLUMNS,
    Joke: ({ joke }) => joke,
  };
  return `## ${capitalized(type)}\n\n${table(cards, columns)}`;
}

export const cardsPage = () => `# The cards of Eighty-Sixed

\`npm run generate\` writes this page from the base set of ${baseSet.cards.length} cards. [The rules](restaurant-rules.md) say
what the numbers mean. A column headed by a starter deck's id counts the copies in that deck.

${table(starterDecks, { 'Starter deck': ({ name }) => name, Id: ({ id }) => `\`${id}\`` })}

${CARD_TYPES.map(section).join('\n\n')}
`;
