import { GameError } from '../core/game-error.js';
import type { GameTypes } from '../core/rulebook.js';
import type { Controls } from './context.js';
import type { Dealer } from './dealer.js';
import { uiMessages } from './messages.js';
import type { Table } from './table.js';
import type { Voice } from './voice.js';

/** Wires the children's requests to the table and the dealer. None of them throws. */
export function createControls<T extends GameTypes>(
  table: Table<T>,
  dealer: Dealer<T>,
  voice: () => Voice,
): Controls<T> {
  function fetching(task: () => Promise<void>): void {
    task().catch((error) => {
      const { loadFailed } = voice().words(uiMessages);
      const cause = error instanceof GameError ? error : new GameError('load-failed', loadFailed);
      table.fail(cause, () => fetching(task));
    });
  }

  return {
    fetching,
    play: (...moves) => table.attempt(() => table.director?.play(moves)),
    skip: () => table.director?.skip(),
    takeDevice: () => table.director?.takeDevice(),
    undo: () => table.session?.undo(),
    start: (picks) => table.attempt(() => dealer.start(picks)),
    learn: () => fetching(() => dealer.learn()),
    rematch: () => table.attempt(() => dealer.rematch()),
    leave: () => table.attempt(() => dealer.leave()),
    open: (panel) => table.openPanel(panel),
    openRules: () =>
      fetching(async () => {
        const rules = await table.edition.rules();
        table.openPanel({ title: voice().words(uiMessages).rules, content: () => rules(voice()) });
      }),
  };
}
