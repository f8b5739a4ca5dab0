import type { Game } from '../core/game.js';
import type { GameTypes } from '../core/rulebook.js';

export interface Listing {
  /** As in saves, links and `embed.html?game=…`. */
  id: string;
  tag: string;
  title: string;
  /** The game without a page. */
  load(): Promise<Game<GameTypes>>;
}

/** Forgets a game's own types, so that one list can hold every game. */
function listing<T extends GameTypes>(
  id: string,
  tag: string,
  title: string,
  load: () => Promise<Game<T>>,
): Listing {
  return { id, tag, title, load: load as unknown as Listing['load'] };
}

/** The one list of games. The build, the embed page and the embed builder all follow it. */
export const GAMES: readonly Listing[] = [
  listing(
    'boxer',
    'boxer-match',
    'Business Card Boxing',
    async () => (await import('../boxer/index.js')).boxer,
  ),
  listing(
    'restaurant',
    'restaurant-table',
    'Eighty-Sixed',
    async () => (await import('../restaurant/index.js')).restaurant,
  ),
];
