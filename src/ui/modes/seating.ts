import { BOT_LEVELS, type BotLevel } from '../../core/bot.js';

/** Seats recorded players again. A bot that is not built in gives way to `normal`. */
export function seatingOf(kinds: readonly unknown[]): ('human' | BotLevel)[] {
  return kinds.map((kind) =>
    kind === 'human' ? kind : (BOT_LEVELS.find((level) => level === kind) ?? 'normal'),
  );
}
