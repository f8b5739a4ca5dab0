import type { GameTypes } from '../core/rulebook.js';
import { isOn } from './attributes.js';
import type { Controls } from './context.js';
import { uiMessages } from './messages.js';
import type { Venue } from './mode.js';

/** Wires the children's requests to the table and the dealer. None of them throws. */
export function createControls<T extends GameTypes>(venue: Venue<T>): Controls<T> {
  const { table, dealer, voice } = venue;
  const { problems } = table;
  return {
    get animated() {
      return table.pace > 0;
    },
    fetching: (task) => problems.fetching(task),
    play: (...moves) => problems.attempt(() => table.director?.play(moves)),
    skip: () => table.director?.skip(),
    takeDevice: () => table.director?.takeDevice(),
    undo: () => table.session?.undo?.(),
    hint: () => problems.fetching(async () => (await import('./hint.js')).hint(venue)),
    start: (picks) => problems.attempt(() => dealer.start(picks)),
    invite: (picks) =>
      problems.fetching(async () =>
        (await import('./modes/online/online.js')).invite(venue, picks),
      ),
    learn: () => problems.fetching(() => dealer.learn()),
    rematch: () => problems.attempt(() => (table.mode?.dealer ?? dealer).rematch()),
    leave: () => problems.attempt(() => (table.mode?.dealer ?? dealer).leave()),
    open: (panel) => table.openPanel(panel),
    share: () => problems.fetching(async () => (await import('./share/share.js')).share(venue)),
    build: (picks) =>
      problems.fetching(async () => {
        const builder = await table.edition.builder!();
        const { seating, options } = table.edition.deal(picks, dealer.order.options);
        const use = (own: T['options']): void =>
          problems.attempt(() => dealer.play({ seating, options: { ...options, ...own } }));
        table.openPanel({
          title: table.edition.heading(voice()).build!,
          content: () => builder({ options, kiosk: isOn(venue.host.kiosk), voice: voice(), use }),
        });
      }),
    openRules: () =>
      problems.fetching(async () => {
        const rules = await table.edition.rules();
        table.openPanel({ title: voice().words(uiMessages).rules, content: () => rules(voice()) });
      }),
  };
}
