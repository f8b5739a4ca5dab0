import { nothing } from 'lit';
import type { GameTypes } from '../../../core/rulebook.js';
import { button } from '../../button.js';
import type { Party } from './party.js';

async function chooseDeck<T extends GameTypes>(party: Party<T>): Promise<void> {
  const { venue, wire } = party.setting;
  const { table, dealer, voice } = venue;
  const builder = await table.edition.builder!();
  const { options } = dealer.order;
  const use = (own: T['options']): void =>
    table.problems.attempt(() => {
      const [deck] = (own as { decks: unknown[] }).decks;
      party.setProfile({ deck: wire.decks!.check(deck, { ...options, ...own }), ready: true });
      table.openPanel();
    });
  table.openPanel({
    title: party.say.bringDeck,
    content: () => builder({ options, kiosk: false, voice: voice(), use }),
  });
}

/** Opens the deck builder. The next deal uses the deck, wherever in a game it was chosen. */
export function deckButton<T extends GameTypes>(party: Party<T>): unknown {
  const { say, profile, setting } = party;
  const { edition, problems } = setting.venue.table;
  if (!edition.builder || !setting.wire.decks) return nothing;
  return button(profile.deck ? say.deckChosen : say.bringDeck, () =>
    problems.fetching(() => chooseDeck(party)),
  );
}
