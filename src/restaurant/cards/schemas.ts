import { CARD_TYPES, EFFECTS, EFFECTS_WITH_AMOUNT, MAX_COPIES, SUITS } from '../game/cards.js';
import { CARDS_FORMAT, LIMITS } from '../game/check-cards.js';

const whole = (minimum: number, maximum = LIMITS.number): object => ({
  type: 'integer',
  minimum,
  maximum,
});

const text = (maxLength = LIMITS.name): object => ({ type: 'string', minLength: 1, maxLength });

/** An object. The fields in `required` must be there. */
const fields = (required: object, optional: object = {}): object => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const effect = {
  ...fields({ kind: { enum: EFFECTS } }),
  allOf: [
    { if: fields({ kind: { enum: EFFECTS_WITH_AMOUNT } }), then: fields({ amount: whole(1) }) },
    { if: fields({ kind: { const: 'shield' } }), then: fields({}, { against: { enum: SUITS } }) },
  ],
};

const card = {
  ...fields(
    { name: text(), type: { enum: CARD_TYPES }, value: whole(1) },
    { joke: text(LIMITS.joke), picture: text() },
  ),
  if: fields({ type: { const: 'advertising' } }),
  then: fields({ effect }),
  else: fields({ role: { enum: ['attack', 'defense'] }, cost: whole(0), power: whole(0) }),
};

const $schema = 'http://json-schema.org/draft-07/schema#';
const format = { const: CARDS_FORMAT };

/** JSON Schemas by file name, for editors. Each description says what a schema cannot check. */
export const SCHEMAS = {
  [`restaurant-cards-${CARDS_FORMAT}.json`]: {
    $schema,
    title: 'A card set for Eighty-Sixed',
    description: 'No two cards may have the same name.',
    ...fields(
      { cards: { type: 'array', minItems: 1, maxItems: LIMITS.cards, items: card } },
      { format },
    ),
  },
  [`restaurant-deck-${CARDS_FORMAT}.json`]: {
    $schema,
    title: 'A deck for Eighty-Sixed',
    description: 'Every card must be in the set, and the counts must add up to a full deck.',
    ...fields(
      { name: text(), cards: { type: 'object', additionalProperties: whole(1, MAX_COPIES) } },
      { format, storefront: text() },
    ),
  },
};
