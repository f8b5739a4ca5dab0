import {
  css,
  html,
  nothing,
  type CSSResultGroup,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { property, state } from 'lit/decorators.js';
import { given } from '../../ui/attributes.js';
import { define } from '../../ui/define.js';
import { botOptions } from '../../ui/edition.js';
import { uiMessages } from '../../ui/messages.js';
import { PublicElement } from '../../ui/public-element.js';
import { checkCountry } from '../contacts/countries.js';
import { boxerMessages } from '../elements/messages.js';
import type { BoxerOptions } from '../game/setup.js';
import { translations, type BoxerWords } from '../lang/index.js';
import { builderMessages } from './messages.js';
import { button, dropDown } from '../../ui/fields.js';
import { formStyles } from '../../ui/styles/form.js';
import './views/workshop.js';

/**
 * Turns the reader's own business cards into a deck for Business Card Boxing, and plays it. Cards are
 * typed or imported, and stay on the device.
 *
 * @tag boxer-deck-builder
 */
export class BoxerDeckBuilder extends PublicElement<BoxerWords> {
  static override styles: CSSResultGroup = [
    PublicElement.styles,
    formStyles,
    css`
      .workshop {
        padding: clamp(12px, 3cqw, 24px);
      }

      .back {
        align-self: start;
        margin: 8px;
      }

      boxer-match {
        margin: 0 -1px -1px;
      }
    `,
  ];

  /** The home country, such as `DE`, until the reader picks one. By default it follows the browser's language. */
  @property() country?: string;

  @state() private opponent = 'normal';
  @state() private game?: BoxerOptions;
  #home?: string;
  #drawn = false;

  constructor() {
    super(translations);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (!changed.has('country')) return;
    const country = given(this.country);
    if (this.hasUpdated) this.problems.dismiss();
    this.problems.attempt(() => (this.#home = country && checkCountry(country)));
  }

  protected content(): unknown {
    // Waiting spares the reader a flash of English.
    this.#drawn ||= !this.problems.loading.size;
    if (!this.#drawn) return nothing;
    const say = this.words({ ...uiMessages, ...boxerMessages, ...builderMessages });
    const opponents = Object.entries({ ...botOptions(this.words), human: say.sameDevice });
    // Hidden, not removed, so that the reader comes back to it as it was.
    return html`<div class="workshop" ?hidden=${!!this.game}>
        <napkin-deck-workshop
          .voice=${{ words: this.words }}
          .country=${this.#home}
          .use=${this.#play}
        >
          ${dropDown(say.opponent, opponents, this.opponent, (key) => (this.opponent = key))}
        </napkin-deck-workshop>
      </div>
      ${this.game && html`${button(say.backToCards, this.#back, 'back')}${this.#match(this.game)}`}`;
  }

  #match({ decks, length }: BoxerOptions): TemplateResult {
    return html`<boxer-match
      exportparts="button,card,error"
      .players=${`human,${this.opponent}`}
      .decks=${decks}
      .length=${length}
      .theme=${this.theme}
      .messages=${{ ...this.messages }}
    ></boxer-match>`;
  }

  readonly #play = (game: BoxerOptions): void => {
    this.problems.fetching(async () => {
      define('boxer-match', (await import('../elements/boxer-match.js')).BoxerMatch);
      await this.#show(game);
    });
  };

  readonly #back = (): void => void this.#show(undefined);

  /** The two screens differ in height, so the reader may have scrolled past the new one. */
  async #show(game?: BoxerOptions): Promise<void> {
    this.game = game;
    await this.updateComplete;
    const screen = game ? '.back' : 'napkin-deck-workshop';
    this.renderRoot.querySelector<HTMLElement>(screen)?.focus({ preventScroll: true });
    this.scrollIntoView({ block: game ? 'start' : 'nearest' });
  }
}
