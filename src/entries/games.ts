import type { Adapter } from '../playtest/adapter.js';

export interface Listing {
  /** As in saves, links and `embed.html?game=…`. */
  id: string;
  tag: string;
  title: string;
  /** The game without a page, and how to playtest it. */
  load(): Promise<{ adapter: Adapter }>;
}

/** The one list of games. The build, the embed page, the demo and the command all follow it. */
// prettier-ignore
export const GAMES: readonly Listing[] = [
  { id: 'boxer', tag: 'boxer-match', title: 'Business Card Boxing', load: () => import('../boxer/playtest.js') },
  { id: 'restaurant', tag: 'restaurant-table', title: 'Eighty-Sixed', load: () => import('../restaurant/playtest.js') },
];
