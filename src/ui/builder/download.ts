/** Safari reads the file some time after the click. */
const PATIENCE_MS = 60_000;

export function downloadDeck(name: string, json: string): void {
  const url = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: `${name}.deck.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), PATIENCE_MS);
}
