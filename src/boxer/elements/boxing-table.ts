import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { sum } from '../../core/lists.js';
import { define } from '../../ui/define.js';
import { base } from '../../ui/styles/base.js';
import type { Boxer } from '../game/cards.js';
import { BoxingPiece } from './boxing-piece.js';
import { cardStyles } from './business-card.styles.js';
import { clash, clashStyles } from './clash.js';
import { describe } from './describe.js';
import './hand.js';
import './lineup-picker.js';
import './ring/ring.js';
import { latestRound } from './round.js';
import { trayStyles } from './tray.styles.js';

/** The ring, the prompt, and below them whatever this moment calls for. */
class BoxingTable extends BoxingPiece {
  static override styles = [
    base,
    cardStyles,
    trayStyles,
    clashStyles,
    css`
      :host {
        position: relative;
        flex: 1;
        min-height: 0;
        contain: size;
      }

      /* Kept through the clash, since laying it out anew is a long task on a slow phone. */
      napkin-hand[aria-hidden='true'] {
        opacity: 0;
      }

      .clash {
        position: absolute;
        inset: auto 0 0;
      }

      napkin-curtain.tray {
        height: auto;
        min-height: var(--tray);
        max-height: 62%;
      }
    `,
  ];

  /** The player's first pick, while the line-up is being chosen. */
  @state() private preview?: Boxer;

  override render(): TemplateResult {
    const { view, moves } = this.scene;
    const picking = view.phase === 'lineup' && moves.length > 0;
    const preview = (boxer?: Boxer): unknown => (this.preview = boxer);
    return html`<napkin-ring .preview=${picking && this.preview}></napkin-ring>
      ${picking ? html`<napkin-lineup-picker .preview=${preview}></napkin-lineup-picker>` : this.#fight()}`;
  }

  #fight(): TemplateResult {
    const { view, moves, happening, handover, result, log } = this.scene;
    const round = (happening || view.seat === null) && latestRound(log);
    const told = happening ?? log.at(result ? -2 : -1);
    return html`<napkin-prompt
        .text=${moves.length ? this.say.pickCard : told ? describe(told, this.voice) : ''}
        .detail=${moves.length ? this.#tip() : ''}
      ></napkin-prompt>
      ${
        result || handover !== undefined
          ? html`<napkin-curtain class="tray" .summary=${this.#summary()}
              ><slot name="action" slot="action"></slot><slot></slot
            ></napkin-curtain>`
          : html`<napkin-hand aria-hidden=${!!round}></napkin-hand
              >${round ? clash(round, this.say) : ''}`
      }`;
  }

  #tip(): string {
    const { log, seat } = this.scene;
    const beats = latestRound(log)?.beats;
    if (!beats) return this.say.firstTip;
    const dealtBy = (dealer: number): number => sum(beats, (blows) => blows[dealer].dealt);
    return this.say.lastRound(dealtBy(seat!), dealtBy(1 - seat!));
  }

  #summary(): string {
    const bell = this.scene.log.at(-1);
    if (bell?.type !== 'final-bell') return '';
    return bell.result.reason === 'knockout'
      ? this.say.byKnockout(this.scene.view.round)
      : this.say.onPoints(Math.max(...bell.hp), Math.min(...bell.hp));
  }
}

define('napkin-boxing-table', BoxingTable);
