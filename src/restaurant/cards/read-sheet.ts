import { quote } from '../../core/check.js';
import { GameError } from '../../core/game-error.js';
import { CARD_TYPES, EFFECTS, type CardDesign } from '../game/cards.js';
import { checkCardSet } from '../game/check-cards.js';
import { columnOf, COLUMNS, type Column } from './sheet-columns.js';
import { unguardText } from './sheet-text.js';

type Cells = Partial<Record<Column, string>>;

const REQUIRED: Column[] = ['name', 'type', 'value'];

const WORDS = new Map<string, string>([
  ...[...CARD_TYPES, ...EFFECTS, 'attack', 'defense'].map((word) => [word, word] as const),
  ['employees', 'employee'],
  ['customers', 'customer'],
  ['facilities', 'facility'],
  ['products', 'product'],
  ['ad', 'advertising'],
  ['ads', 'advertising'],
  ['advert', 'advertising'],
  ['advertisement', 'advertising'],
  ['defence', 'defense'],
]);

// A cell that cannot be read is passed on as written, for the checker to quote.

function wordIn(cell?: string): string | undefined {
  return cell && (WORDS.get(cell.toLowerCase().replace(/[\s_]+/g, '-')) ?? cell);
}

/** `1,000` and `1.000` could be one or a thousand, so they stay text. */
function numberIn(cell?: string): number | string | undefined {
  const digits = /^\+?(\d+)([.,]0{1,2})?$/.exec(cell?.normalize('NFKC').trim() ?? '')?.[1];
  return digits ? Number(digits) : cell;
}

function cardIn(cells: Cells): object {
  return {
    ...cells,
    type: wordIn(cells.type),
    role: wordIn(cells.role),
    cost: numberIn(cells.cost),
    power: numberIn(cells.power),
    value: numberIn(cells.value),
    effect: {
      kind: wordIn(cells.effect),
      amount: numberIn(cells.amount),
      against: wordIn(cells.against),
    },
  };
}

/** Titles and notes may come first, so the header is the first row that names the most columns. */
function findHeader(rows: string[][]): number {
  const scores = rows.slice(0, 100).map((row) => new Set(row.map(columnOf).filter(Boolean)).size);
  return scores.indexOf(Math.max(...scores));
}

function checkHeader(header: string[], place: string): void {
  const faults = COLUMNS.flatMap((column) => {
    const found = header.filter((heading) => columnOf(heading) === column);
    if (found.length > 1) {
      return `${place} must have one ${column} column, but has ${found.map(quote).join(' and ')}.`;
    }
    return found.length || !REQUIRED.includes(column)
      ? []
      : `${place} must have a column headed "${column}", but has none.`;
  });
  if (faults.length) throw new GameError('bad-cards', faults.join('\n'));
}

/** `rows` includes the empty ones, so that a fault names the row that the spreadsheet shows. */
export function readSheet(rows: string[][], fileName: string): CardDesign[] {
  const placeOf = (index: number): string => `${fileName}, row ${index + 1}`;
  const top = findHeader(rows);
  const header = rows[top] ?? [];
  if (!header.some(columnOf)) {
    const expected = `a card set: JSON, or a table with the headings ${REQUIRED.join(', ')}`;
    throw new GameError('bad-cards', `${fileName} must be ${expected}.`);
  }
  checkHeader(header, placeOf(top));

  const columns = header.map(columnOf);
  const found = rows.flatMap((row, index) => {
    const cells: Cells = {};
    for (const [at, column] of columns.entries()) {
      const text = unguardText(row[at] ?? '');
      if (column && text) cells[column] = text;
    }
    const repeatsHeader = REQUIRED.every((column) => columnOf(cells[column] ?? '') === column);
    const isCard = index > top && Object.keys(cells).length && !repeatsHeader;
    return isCard ? { index, card: cardIn(cells) } : [];
  });
  const cards = found.map(({ card }) => card);
  return checkCardSet({ cards }, (card) => placeOf(found[card].index), fileName);
}
