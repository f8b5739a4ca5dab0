import { parseFile } from '../../core/files.js';
import type { CardDesign, CardSet, DeckList } from '../game/cards.js';
import { CARDS_FORMAT, checkCardSet, checkDeck } from '../game/check-cards.js';
import { baseSet } from './base-set.js';
import { readSheet } from './read-sheet.js';
import { COLUMNS } from './sheet-columns.js';
import { guardText } from './sheet-text.js';

type Input = Uint8Array | string;

const textOf = (input: Input): string =>
  typeof input === 'string' ? input : new TextDecoder().decode(input);

async function readCards(input: Input, fileName: string): Promise<CardDesign[]> {
  const text = textOf(input);
  if (/^\s*(\{|\[\s*[{\]])/.test(text)) {
    const placeOf = (index: number): string => `${fileName}, card ${index + 1}`;
    return checkCardSet(parseFile(text, fileName, 'bad-cards'), placeOf, fileName);
  }
  return readSheet(text.split('\n').map((line) => line.split('\t')), fileName);
}

/** JSON or a spreadsheet, told apart by content. One GameError lists every fault, a line each. */
export async function readSetFile(input: Input, fileName: string): Promise<CardSet> {
  return { format: CARDS_FORMAT, cards: await readCards(input, fileName) };
}

export async function readDeckFile(
  input: Input,
  fileName: string,
  set: CardSet = baseSet,
): Promise<DeckList> {
  const deck = parseFile(textOf(input), fileName, 'bad-deck');
  return checkDeck(deck, checkCardSet(set), fileName);
}

function toJson(file: object): string {
  return `${JSON.stringify({ format: CARDS_FORMAT, ...file }, null, 2)}\n`;
}

export function writeSetFile(set: CardSet): string {
  return toJson({ cards: checkCardSet(set) });
}

/** The deck is not checked, so that an unfinished one can be kept. */
export function writeDeckFile({ name, storefront, cards }: DeckList): string {
  return toJson({ name, storefront, cards });
}

/** Text is always quoted, so that a sheet which splits at semicolons cannot start a cell inside it. */
function toCell(value: string | number | undefined): string {
  if (typeof value !== 'string') return `${value ?? ''}`;
  return `"${guardText(value).replaceAll('"', '""')}"`;
}

/** Starts with a byte order mark, without which Excel garbles accents. */
export function writeSetCsv(set: CardSet): string {
  const rows = checkCardSet(set).map(({ effect, ...card }) => {
    const cells = { ...card, ...effect, effect: effect?.kind };
    return COLUMNS.map((column) => toCell(cells[column]));
  });
  return `\uFEFF${[COLUMNS, ...rows].map((row) => `${row.join(',')}\r\n`).join('')}`;
}
