import { ContextProvider } from '@lit/context';
import { html, type CSSResultGroup, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { sameJson } from '../core/json.js';
import type { Seating } from '../core/local-session.js';
import type { Match } from '../core/match.js';
import type { GameTypes } from '../core/rulebook.js';
import type { Save } from '../core/save.js';
import {
  given,
  listOf,
  readPace,
  readPlayers,
  readTheme,
  type Speed,
  type Theme,
} from './attributes.js';
import { controlsContext, sceneContext, voiceContext } from './context.js';
import { createControls } from './controls.js';
import { Dealer } from './dealer.js';
import type { Edition } from './edition.js';
import { Narrator } from './narrator.js';
import { NapkinElement } from './napkin-element.js';
import { screens } from './screens.js';
import { base } from './styles/base.js';
import { gameStyles } from './styles/game.js';
import { theme } from './styles/theme.js';
import { Table } from './table.js';
import { createVoice } from './voice.js';

/**
 * The interface that every game element shares.
 *
 * @fires game-start - A game was dealt or loaded. `detail.players` lists each seat's kind.
 * @fires game-move - A move was made. `detail` has its `seat`, its `happenings` and the spectator's `view`.
 * @fires game-over - The result is on display. `detail` has the `winner` (a seat, or `null` for a draw) and the `reason`.
 * @fires game-error - Something was refused. `detail` has a stable `code` and a `message`.
 *
 * @slot logo - A small picture for the start screen and the toolbar.
 * @slot end - Shown under the result.
 *
 * @csspart move - Every button that starts a game, makes or builds a move, or hands the device over.
 * @csspart button - Every plain button.
 * @csspart card - A card.
 * @csspart start - The start screen.
 * @csspart toolbar - The top bar.
 * @csspart prompt - The line that says what to do now.
 * @csspart panel - The dialog that holds the rules or the log.
 * @csspart result - The end screen.
 * @csspart error - The notice of a problem.
 *
 * @cssprop --napkin-accent - The main buttons and highlights.
 * @cssprop --napkin-on-accent - Text on the accent colour.
 * @cssprop --napkin-background - Behind everything.
 * @cssprop --napkin-surface - Plain buttons and fields.
 * @cssprop --napkin-text - Text.
 * @cssprop --napkin-font - The font family.
 * @cssprop [--napkin-radius=14px] - The rounding of corners.
 * @cssprop [--napkin-height=620px] - The height, which holds through a game.
 */
export abstract class GameElement<T extends GameTypes> extends NapkinElement {
  static override styles: CSSResultGroup = [base, theme, gameStyles];

  /** One word a seat: `human`, `easy` or `normal`. Given, play starts at once; absent, a start screen shows. */
  @property() players?: string | Seating<T>[];

  /** The seats' names, between commas. Each shows up to 24 characters. */
  @property() names?: string | string[];

  /** Any text. The same seed deals the same cards. */
  @property() seed?: string;

  /** `auto` follows the reader's system; or `light` or `dark`. */
  @property({ reflect: true }) theme?: Theme;

  /** `slow`, `normal`, `fast` or `instant`. */
  @property() speed?: Speed;

  readonly #table: Table<T>;
  readonly #dealer: Dealer<T>;
  readonly #narrator: Narrator<T>;
  readonly #scene = new ContextProvider(this, { context: sceneContext });
  readonly #voice = new ContextProvider(this, { context: voiceContext });
  /** The attributes as last read, and as last dealt: they differ while one is wrong. */
  #asked?: unknown;
  #dealt?: unknown;

  constructor(edition: Edition<T>) {
    super();
    const emit = (type: string, detail: unknown): void => this.emit(type, detail);
    this.#table = new Table(this, edition, emit);
    this.#dealer = new Dealer(this.#table);
    this.#narrator = new Narrator(edition, emit);
    const controls = createControls(this.#table, this.#dealer, () => this.#voice.value);
    new ContextProvider(this, { context: controlsContext, initialValue: controls });
  }

  /** Settles once the element shows what its attributes ask for, or why it cannot. */
  get ready(): Promise<void> {
    return this.#settled();
  }

  /** The game in progress, secrets and all. Undefined on the start screen. */
  get match(): Match<T> | undefined {
    return this.#table.session?.match;
  }

  /** Deals again, with the same players and options. */
  restart(): void {
    if (!this.#followAttributes()) this.#table.attempt(() => this.#dealer.restart());
  }

  /** Goes back to the last decision of a lone human who plays bots. */
  undo(): void {
    this.#table.session?.undo();
  }

  /** The game so far as plain JSON, or undefined on the start screen. It shows every hand. */
  save(): Save<T> | undefined {
    return this.match?.save();
  }

  /** Plays on from a save. A bad one is reported through `game-error`, and changes nothing. */
  load(save: Save<T> | string): void {
    this.#followAttributes();
    this.#table.attempt(() => this.#dealer.load(save));
  }

  /** The game's own options, from its own attributes. */
  protected abstract get gameOptions(): T['options'];

  protected override willUpdate(changed: PropertyValues): void {
    const table = this.#table;
    this.#followAttributes();
    if (changed.has('speed')) table.attempt(() => (table.pace = readPace(this.speed)));
    if (changed.has('theme')) table.attempt(() => readTheme(this.theme));

    const { scene, lesson } = table;
    const voice = createVoice({}, scene?.players ?? [], listOf(this.names).map(String));
    this.#voice.setValue(voice);
    if (scene) this.#scene.setValue({ ...scene, ...lesson?.coach(scene, voice) });
  }

  protected override render(): TemplateResult {
    return html`<div class="root" .style=${`--pace:${this.#table.pace}`} @click=${this.#skipByTap}>
      ${screens(this.#table, this.#dealer, this.#voice.value)}
      <div role="log" class="unseen"></div>
    </div>`;
  }

  protected override updated(): void {
    const region = this.renderRoot.querySelector('[role=log]')!;
    this.#narrator.follow(this.#table, this.#voice.value, region, this.updateComplete);
  }

  /** Deals anew if the attributes that shape the deal have changed in value, and says if so. */
  #followAttributes(): boolean {
    const seed = given(this.seed)?.toString();
    const asked = { players: listOf(this.players), options: { ...this.gameOptions, seed } };
    if (sameJson(this.#asked, asked)) return false;
    this.#asked = asked;
    this.#table.dismissProblem();
    if (sameJson(this.#dealt, asked)) return false;
    this.#table.attempt(() => {
      this.#dealer.take({ seating: readPlayers(asked.players), options: asked.options });
      this.#dealt = asked;
    });
    return true;
  }

  async #settled(): Promise<void> {
    while (!(await this.updateComplete));
  }

  readonly #skipByTap = (event: Event): void => {
    const onButton = event.composedPath().some((target) => target instanceof HTMLButtonElement);
    if (!onButton) this.#table.director?.skip();
  };
}
