import type { Deed } from '../model/workbench.js';
import type { BuilderWords } from './builder-piece.js';

export function describe(deed: Deed, say: BuilderWords): string {
  switch (deed.type) {
    case 'card-deleted':
      return say.wasDeleted(deed.card.name);
    case 'deck-deleted':
      return say.wasDeleted(deed.deck.name || say.unnamedDeck);
    case 'imported':
      return say.wereImported(deed.count);
  }
}
