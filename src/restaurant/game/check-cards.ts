import { isWhole, mustBe } from '../../core/check.js';
import { GameError, type GameErrorCode } from '../../core/game-error.js';
import { isList, isRecord } from '../../core/json.js';
import { sum } from '../../core/lists.js';
import {
  CARD_TYPES,
  DECK_SIZE,
  EFFECTS,
  EFFECTS_WITH_AMOUNT,
  MAX_COPIES,
  SUITS,
  type CardDesign,
  type DeckList,
} from './cards.js';

export const CARDS_FORMAT = 1;
export const LIMITS = { cards: 500, number: 99, name: 40, joke: 120 };

/** Reads one object's fields, and notes each fault instead of stopping at the first. */
class Fields {
  readonly #source: Record<string, unknown>;
  readonly #place: string;
  readonly #faults: string[];

  constructor(source: unknown, place: string, faults: string[]) {
    this.#source = isRecord(source) ? source : {};
    this.#place = place;
    this.#faults = isRecord(source) ? faults : [];
    if (!isRecord(source)) faults.push(mustBe(place, 'an object', source));
  }

  has(field: string): boolean {
    return this.#source[field] !== undefined;
  }

  read<T>(field: string, expected: string, isRight: (value: unknown) => boolean): T {
    const value = this.#source[field];
    if (!isRight(value)) this.#faults.push(mustBe(`${this.#place}: ${field}`, expected, value));
    return value as T;
  }

  whole(field: string, min: number, max = LIMITS.number): number {
    return this.read(field, `a whole number from ${min} to ${max}`, (value) =>
      isWhole(value, min, max),
    );
  }

  word<T>(field: string, words: readonly T[]): T {
    return this.read(field, `one of ${words.join(', ')}`, (value) => words.includes(value as T));
  }

  text(field: string, max = LIMITS.name): string {
    const fits = (value: unknown): boolean =>
      typeof value === 'string' && isWhole(value.length, 1, max);
    return this.read(field, `text of 1 to ${max} characters`, fits);
  }

  inner(field: string): Fields {
    return new Fields(this.#source[field], `${this.#place}: ${field}`, this.#faults);
  }

  format(): void {
    const expected = `${CARDS_FORMAT} (a higher one needs a newer napkin-games)`;
    this.read('format', expected, (value) => (value ?? CARDS_FORMAT) === CARDS_FORMAT);
  }
}

function readDesign(fields: Fields): CardDesign {
  const design: CardDesign = {
    name: fields.text('name'),
    type: fields.word('type', CARD_TYPES),
    value: fields.whole('value', 1),
  };
  if (design.type === 'advertising') {
    const effect = fields.inner('effect');
    const kind = effect.word('kind', EFFECTS);
    design.effect = { kind };
    if (EFFECTS_WITH_AMOUNT.some((one) => one === kind))
      design.effect.amount = effect.whole('amount', 1);
    if (kind === 'shield' && effect.has('against'))
      design.effect.against = effect.word('against', SUITS);
  } else {
    design.role = fields.word('role', ['attack', 'defense'] as const);
    design.cost = fields.whole('cost', 0);
    design.power = fields.whole('power', 0);
  }
  if (fields.has('joke')) design.joke = fields.text('joke', LIMITS.joke);
  if (fields.has('picture')) design.picture = fields.text('picture');
  return design;
}

function refuseFaults(code: GameErrorCode, faults: string[]): void {
  if (faults.length) throw new GameError(code, faults.join('\n'));
}

/** A set's cards, with the known fields alone. One error lists every fault, a line each. */
export function checkCardSet(
  set: unknown,
  placeOf = (index: number): string => `Card ${index + 1}`,
  place = 'The card set',
): CardDesign[] {
  const faults: string[] = [];
  const fields = new Fields(set, place, faults);
  fields.format();
  const fits = (value: unknown): boolean => isList(value) && isWhole(value.length, 1, LIMITS.cards);
  const cards = fields.read<unknown[]>('cards', `a list of 1 to ${LIMITS.cards}`, fits);
  refuseFaults('bad-cards', faults);

  const names = new Set<unknown>();
  const designs = Array.from(cards, (card, index) => {
    const name = isRecord(card) && typeof card.name === 'string' && card.name.slice(0, LIMITS.name);
    const cardFields = new Fields(card, placeOf(index) + (name ? ` (${name})` : ''), faults);
    if (name) cardFields.read('name', 'unique in the set', (value) => !names.has(value));
    const design = readDesign(cardFields);
    names.add(design.name);
    return design;
  });
  refuseFaults('bad-cards', faults);
  return designs;
}

export function checkDeck(deck: unknown, designs: CardDesign[], place: string): DeckList {
  const faults: string[] = [];
  const fields = new Fields(deck, place, faults);
  fields.format();
  const name = fields.text('name');
  const storefront = fields.has('storefront') && fields.text('storefront');
  const counts = fields.read<object>('cards', 'an object of counts by name', isRecord);
  const entries = Object.keys(isRecord(counts) ? counts : {}).map((card): [string, number] => {
    if (!designs.some((design) => design.name === card)) {
      faults.push(mustBe(`${place}: a card`, 'in the card set', card));
    }
    return [card, fields.inner('cards').whole(card, 1, MAX_COPIES)];
  });
  const size = sum(entries, ([, count]) => (typeof count === 'number' ? count : 0));
  if (isRecord(counts) && size !== DECK_SIZE) {
    faults.push(mustBe(`${place}: the number of cards`, `${DECK_SIZE}`, size));
  }
  refuseFaults('bad-deck', faults);
  return { name, ...(storefront && { storefront }), cards: Object.fromEntries(entries) };
}
