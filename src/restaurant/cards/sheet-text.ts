// Spreadsheets run `=1+1`, and turn `007`, `1-2`, `May 5` and `TRUE` into other things. An apostrophe
// in front stops that, and is still there when the sheet is saved again.

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const FRAGILE = new RegExp(
  `^'*([\\s=+\\-@#＝＋－＠]|[\\p{Sc}(.,\\s]*\\p{Nd}|${MONTH}[-./ ]*\\d|(true|false)$)|\\s$`,
  'iu',
);

export function guardText(text: string): string {
  return FRAGILE.test(text) ? `'${text}` : text;
}

/** Undoes `guardText`, and leaves the apostrophe of `'Tis` alone. */
export function unguardText(cell: string): string {
  const rest = cell.slice(1);
  return cell.startsWith("'") && FRAGILE.test(rest) ? rest : cell.trim();
}
