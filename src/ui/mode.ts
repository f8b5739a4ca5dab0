import type { ReactiveElement } from 'lit';
import type { GameTypes } from '../core/rulebook.js';
import type { Dealer } from './dealer.js';
import type { Table } from './table.js';
import type { Voice } from './voice.js';

/** Takes charge of a game element, as a replay or a kiosk does. Each is loaded on first use. */
export interface Mode {
  close(): void;
  /** Drawn under the game. */
  bar?(): unknown;
  /** Drawn under the result, in place of the Share button. */
  end?(): unknown;
}

export interface Venue<T extends GameTypes> {
  host: ReactiveElement & { kiosk?: unknown; home?: string; idle?: number | string };
  table: Table<T>;
  dealer: Dealer<T>;
  voice: () => Voice;
}

/**
 * `value` is the attribute or link that asked for the mode. `again` says that the mode was
 * already running, and some other attribute has changed.
 */
export type OpenMode = <T extends GameTypes>(
  venue: Venue<T>,
  value: string,
  again: boolean,
) => Mode | undefined | Promise<Mode | undefined>;

export const MODES = {
  replay: async () => (await import('./modes/replay.js')).replay,
  challenge: async () => (await import('./modes/replay.js')).challenge,
  kiosk: async () => (await import('./modes/kiosk.js')).kiosk,
  storage: async () => (await import('./modes/storage.js')).storage,
} satisfies Record<string, () => Promise<OpenMode>>;

export type ModeRequest = [name: keyof typeof MODES, value: string];
