import type { Random } from './random.js';
import type { GameTypes } from './rulebook.js';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** A player that works from a view alone. `signal` aborts once the answer is no longer wanted. */
export interface Bot<T extends GameTypes = GameTypes> {
  choose(
    view: T['view'],
    legalMoves: T['move'][],
    signal?: AbortSignal,
  ): T['move'] | Promise<T['move']>;
}

/** How one level of one game's bot decides. All its chance comes from `random`. */
export type Strategy<T extends GameTypes> = (
  view: T['view'],
  legalMoves: T['move'][],
  random: Random,
  signal?: AbortSignal,
) => T['move'] | Promise<T['move']>;
