import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { GameError } from '../../../core/game-error.js';
import { define } from '../../../ui/define.js';
import { uiMessages } from '../../../ui/messages.js';
import { emit, NapkinElement } from '../../../ui/napkin-element.js';
import { base } from '../../../ui/styles/base.js';
import type { Voice } from '../../../ui/voice.js';
import { boxerMessages } from '../../elements/messages.js';
import type { BoxerOptions } from '../../game/setup.js';
import { builderMessages } from '../messages.js';
import { countryOf } from '../model/countries.js';
import { ShelfStore } from '../model/shelf-store.js';
import { Workbench } from '../model/workbench.js';
import type { BuilderWords, Kit } from './builder-piece.js';
import './card-form.js';
import './card-list.js';
import './deck-drawer.js';
import { countryField } from './fields.js';
import { formStyles, pieceStyles } from '../../../ui/styles/form.js';
import './import-desk.js';
import type { ImportDesk } from './import-desk.js';
import './match-maker.js';
import { storageNotice, undoBar } from './notices.js';
import { workshopStyles } from './workshop.styles.js';

/** One for the page, so that cards which could not be saved outlast the panel they were typed in. */
const deviceStore = new ShelfStore(() => localStorage);

/** The deck builder itself, which both the public tag and the game's panel draw. */
class Workshop extends NapkinElement {
  static override styles = [base, pieceStyles, formStyles, workshopStyles];

  @property({ attribute: false }) voice!: Pick<Voice, 'words'>;
  @property({ attribute: false }) options: BoxerOptions = {};
  @property({ attribute: false }) use!: (options: BoxerOptions) => void;
  @property({ attribute: false }) kiosk = false;
  /** The home country until the reader picks one. */
  @property({ attribute: false }) country?: string;
  @state() private dragging = false;
  #bench = new Workbench(deviceStore);
  #connection?: AbortController;
  #reported?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'button,card,error');
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#leaveStore();
  }

  /** Focus goes to Play. */
  override focus(): void {
    this.renderRoot.querySelector<HTMLElement>('napkin-match-maker')?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('kiosk')) {
      this.#leaveStore();
      this.#bench = new Workbench(this.kiosk ? new ShelfStore() : deviceStore);
    }
    if (this.isConnected && !this.#connection) this.#followStore();
  }

  override render(): TemplateResult {
    const { kiosk, options, use } = this;
    const bench = this.#bench;
    const country = bench.store.shelf.country ?? this.country ?? countryOf(navigator.language);
    const kit: Kit = { bench, say: this.#say, country, kiosk };
    return html`${storageNotice(kit)}
      <div
        class="benches ${this.dragging ? 'dragging' : ''}"
        @dragover=${this.#drag}
        @dragleave=${() => (this.dragging = false)}
        @drop=${this.#drop}
        @paste=${this.#paste}
      >
        <div class="side">
          <napkin-card-form .kit=${kit}></napkin-card-form>
          <napkin-import-desk .kit=${kit} .added=${this.#offerPlay}></napkin-import-desk>
          <napkin-match-maker .kit=${kit} .options=${options} .use=${use}>
            <slot></slot>
          </napkin-match-maker>
          ${countryField(kit)}
        </div>
        <div class="side">
          <napkin-card-list .kit=${kit}></napkin-card-list>
          ${kiosk ? nothing : html`<napkin-deck-drawer .kit=${kit}></napkin-deck-drawer>`}
        </div>
      </div>
      ${undoBar(kit, this.#dismissUndo)}`;
  }

  protected override updated(): void {
    const { unreadable, refused } = this.#bench.store;
    const trouble =
      unreadable ??
      (refused ? new GameError('storage-failed', this.#say.decksNotSaved) : undefined);
    if (trouble && trouble.code !== this.#reported) {
      emit(this, 'game-error', { code: trouble.code, message: trouble.message });
    }
    this.#reported = trouble?.code;
  }

  get #say(): BuilderWords {
    return this.voice.words({ ...uiMessages, ...boxerMessages, ...builderMessages });
  }

  get #desk(): ImportDesk {
    return this.renderRoot.querySelector<ImportDesk>('napkin-import-desk')!;
  }

  #followStore(): void {
    const { store } = this.#bench;
    const { signal } = (this.#connection = new AbortController());
    const draw = (): void => this.requestUpdate();
    store.refresh();
    store.listeners.add(draw);
    signal.addEventListener('abort', () => store.listeners.delete(draw));
    window.addEventListener('storage', () => store.refresh(), { signal });
  }

  #leaveStore(): void {
    this.#connection?.abort();
    this.#connection = undefined;
  }

  readonly #offerPlay = (): void => {
    void this.updateComplete.then(() => this.focus());
  };

  readonly #dismissUndo = (): void => {
    this.#bench.forgetDeeds();
    this.requestUpdate();
  };

  readonly #drag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Even in a kiosk, or the browser would leave the page for the file.
    event.preventDefault();
    this.dragging = !this.kiosk;
  };

  readonly #drop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    this.dragging = false;
    if (!files.length) return;
    event.preventDefault();
    if (!this.kiosk) this.#desk.take(files);
  };

  /** A name or a number goes into its field. Several lines or cells, or a file, are an import. */
  readonly #paste = (event: ClipboardEvent): void => {
    const [target] = event.composedPath();
    // Spreadsheets put a picture of the cells beside their text.
    const text = event.clipboardData?.getData('text/plain') ?? '';
    const files = this.kiosk ? [] : [...(event.clipboardData?.files ?? [])];
    const isList = /[\t\n]|^MECARD:/i.test(text.trim());
    if (target instanceof HTMLTextAreaElement || !(isList || files.length)) return;
    event.preventDefault();
    this.#desk.take(isList ? [text] : files);
  };
}

define('napkin-deck-workshop', Workshop);
