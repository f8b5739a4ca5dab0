import { css, html, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { Id } from '../../core/rulebook.js';
import { define } from '../../ui/define.js';
import { base } from '../../ui/styles/base.js';
import type { Boxer } from '../game/cards.js';
import type { BoxerMove } from '../game/types.js';
import { BoxingPiece } from './boxing-piece.js';
import { actionIcon, boxerCard, boxerLabel } from './business-card.js';
import { cardStyles } from './business-card.styles.js';
import { trayStyles } from './tray.styles.js';

/** Builds a line-up one tap at a time. Boxers left unpicked follow in the order they were dealt. */
class LineupPicker extends BoxingPiece {
  static override styles = [
    base,
    cardStyles,
    trayStyles,
    css`
      .place {
        position: absolute;
        inset: auto auto -4px -5px;
        width: 28px;
        border: 2px solid var(--on-accent);
        border-radius: 50%;
        background: var(--accent);
        color: var(--on-accent);
        line-height: 24px;
        animation: pop 0.2s;
      }

      [aria-pressed='true'] .card {
        box-shadow: 0 0 0 3px var(--accent);
      }

      .primary {
        flex: none;
        min-width: 22%;
        border-color: var(--on-accent);
      }
    `,
  ];

  /** Is told who would go first. */
  @property({ attribute: false }) preview!: (boxer?: Boxer) => void;
  @state() private picked: Id[] = [];

  #followed?: BoxerMove;

  override willUpdate(): void {
    const { hint } = this.scene;
    if (hint?.type === 'lineup' && hint !== this.#followed) this.picked = hint.order;
    this.#followed = hint;
  }

  override render(): TemplateResult {
    const { say } = this;
    const { view, seat } = this.scene;
    const { boxers } = view.players[seat!];
    const move = this.#moveStarting(this.picked);
    this.preview(boxers.find(({ id }) => move?.type === 'lineup' && id === move.order[0]));
    return html`<napkin-prompt .text=${say.orderBoxers}>
        <button
          class="button primary"
          part="button move"
          ?disabled=${!move}
          @click=${() => this.controls.play(move!)}
        >
          ${say.fight}
        </button>
      </napkin-prompt>
      <div class="tray cards">
        ${boxers.map((boxer) => this.#card(boxer))}
        <p class="legend">
          <span>${actionIcon('left')} <b>${say.left}</b> ${say.leftIs}</span>
          <span>${actionIcon('right')} <b>${say.right}</b> ${say.rightIs}</span>
          <span><b>${say.hp}</b> ${say.hpIs}</span>
        </p>
      </div>`;
  }

  #card(boxer: Boxer): TemplateResult {
    const { say, picked } = this;
    const place = picked.indexOf(boxer.id) + 1;
    const next = place ? picked.filter((id) => id !== boxer.id) : [...picked, boxer.id];
    return html`<button
      part="move"
      aria-pressed=${place > 0}
      ?disabled=${!this.#moveStarting(next)}
      @click=${() => (this.picked = next)}
    >
      <span class="unseen">${boxerLabel(boxer, say)}</span
      >${boxerCard(boxer, say)}${place ? html`<b class="place">${place}</b>` : nothing}
    </button>`;
  }

  #moveStarting(ids: Id[]): BoxerMove | undefined {
    return this.scene.moves.find(
      (move) => move.type === 'lineup' && ids.every((id, index) => move.order[index] === id),
    );
  }
}

define('napkin-lineup-picker', LineupPicker);
