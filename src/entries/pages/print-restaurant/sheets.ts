import { css, html, type TemplateResult } from 'lit';
import { range } from '../../../core/lists.js';
import { cardFace } from '../../../restaurant/elements/card.js';
import { cardStyles } from '../../../restaurant/elements/card.styles.js';
import { restaurantMessages } from '../../../restaurant/elements/messages.js';
import type { CardDesign } from '../../../restaurant/game/cards.js';
import { base } from '../../../ui/styles/base.js';

export const CARDS_PER_PAGE = 9;

/** The game's card, drawn larger, inside a white edge that forgives a stray cut. */
export const sheetStyles = css`
  .cuttings {
    ${base}
    ${cardStyles}

    > * {
      padding: 2.5mm;
    }

    .card {
      --card-size: 4.6mm;
      width: 100%;
      height: 100%;
      background: #fff;
      overflow-wrap: anywhere;
    }

    .name {
      height: auto;
      min-height: 2.6em;
      padding: 0.2em 0.3em;
      font-size: 1em;
    }

    .type {
      padding-top: 0.5em;
      font-size: 0.85em;
    }

    .picture {
      flex: 1;
    }

    .picture > .icon {
      font-size: 3.4em;
    }

    .card.advertising .picture {
      gap: 0.3em;
      padding-inline: 0.6em;
    }

    .card.advertising .picture > .icon {
      font-size: 2.4em;
    }

    /* Paper has room for the role that a screen only speaks. */
    .power {
      position: relative;
    }

    .power .unseen {
      inset: auto 0 100%;
      width: auto;
      height: 1.4em;
      clip-path: none;
      color: #25212e;
      font-size: 0.4em;
    }

    .prices {
      padding: 0.4em 0 0;
    }

    .joke {
      display: grid;
      flex: none;
      place-content: center;
      min-height: 4.2em;
      margin: 0 0.6em 0.3em;
      font-size: 0.75em;
      line-height: 1.15;
    }
  }
`;

export function sheets(cards: CardDesign[], paper: string): TemplateResult[] {
  return range(Math.ceil(cards.length / CARDS_PER_PAGE)).map((page) => {
    // Empty places keep their cut marks, so that all the pages can be cut as one pile.
    const faces = range(CARDS_PER_PAGE)
      .map((place) => cards.at(page * CARDS_PER_PAGE + place))
      .map((card) => html`<div>${card && cardFace(card, restaurantMessages)}</div>`);
    return html`<div class="paper" data-paper=${paper}><div class="cuttings">${faces}</div></div>`;
  });
}
