import { nextTask } from '../core/slices.js';

/** While this is set, no animated element updates. */
export let pause: Promise<void> | undefined;

const held: HTMLButtonElement[] = [];

/** Leaves the redrawing to a task of its own. The one that made the move has done enough. */
export function pauseDrawing(): void {
  pause ??= nextTask().then(() => {
    pause = undefined;
    // Removing a focused button would force a layout halfway through the redrawing.
    for (const move of held) move.blur();
    // Lit must find them as it left them.
    for (const move of held.splice(0)) move.disabled = false;
  });
}

/** Disables the moves at once, so that none is pressed twice before the table is redrawn. */
export function answerTap(root: ShadowRoot): void {
  held.push(...root.querySelectorAll<HTMLButtonElement>('[part~=move]:enabled'));
  for (const move of held) move.disabled = true;
  pauseDrawing();
}
