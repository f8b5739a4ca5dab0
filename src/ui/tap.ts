import { nextTask } from '../core/slices.js';

/** While this is set, no element redraws. */
export let pause: Promise<void> | undefined;

/** Leaves the redrawing to a task of its own. The one that made the move has done enough. */
export function pauseDrawing(): Promise<void> {
  return (pause ??= nextTask().then(() => (pause = undefined)));
}

/** Answers a tap at once, by disabling the moves until the table is redrawn. */
export function answerTap(root: ShadowRoot): void {
  const moves = root.querySelectorAll<HTMLButtonElement>('[part~=move]:enabled');
  for (const move of moves) move.disabled = true;
  void pauseDrawing().then(() => {
    // Lit must find them as it left them.
    for (const move of moves) move.disabled = false;
  });
}
