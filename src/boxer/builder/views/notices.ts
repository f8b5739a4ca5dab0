import { html, nothing } from 'lit';
import { CLOSE } from '../../../ui/icons.js';
import type { Deed } from '../model/workbench.js';
import type { BuilderWords, Kit } from './builder-piece.js';
import { button, tool } from '../../../ui/fields.js';

/** Stays for as long as cards are not being saved, and gets in nobody's way. */
export function storageNotice({ bench: { store }, say }: Kit): unknown {
  if (!store.unreadable && !store.refused) return nothing;
  return html`<div class="trouble rows" part="error" role="alert">
    ${
      store.unreadable
        ? html`<p>${store.unreadable.message} ${say.decksUnreadable}</p>
            ${button(say.discardDecks, () => store.discardUnreadable())}`
        : html`<p>${say.decksNotSaved}</p>`
    }
  </div>`;
}

function describe(deed: Deed, say: BuilderWords): string {
  switch (deed.type) {
    case 'card-deleted':
      return say.wasDeleted(deed.card.name);
    case 'deck-deleted':
      return say.wasDeleted(deed.deck.name || say.unnamedDeck);
    case 'imported':
      return say.wereImported(deed.count);
  }
}

export function undoBar({ bench, say }: Kit, dismiss: () => void): unknown {
  const deed = bench.lastDeed;
  return html`<div class="undo-bar" role="status">
    ${
      deed &&
      html`<div class="row">
        <p class="clip">${describe(deed, say)}</p>
        ${button(say.undo, () => bench.undo(), 'first-focus')} ${tool(CLOSE, say.close, dismiss)}
      </div>`
    }
  </div>`;
}
