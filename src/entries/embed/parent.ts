/** What an element takes when nothing sets its height. */
const ROOMY = 620;

/** Tells the page around the frame how tall to make it, and how each game ends. */
export function reportToParent(id: string, game: Element, notices: Element): void {
  if (parent === window) return;
  // Any page may frame this one, and hears nothing that a spectator could not see.
  const post = (type: string, detail: unknown): void =>
    parent.postMessage({ source: 'napkin-games', game: id, type, detail }, '*');

  let reported = 0;
  new ResizeObserver(() => {
    const height = Math.max(game.clientHeight, ROOMY) + notices.clientHeight;
    if (height !== reported) post('height', { height });
    reported = height;
  }).observe(game);

  game.addEventListener('game-over', (event) => post(event.type, (event as CustomEvent).detail));
}
