import { html, type ReactiveController } from 'lit';
import type { PeerOptions } from 'peerjs';
import { GameError } from '../../../core/game-error.js';
import type { GameTypes, Seat } from '../../../core/rulebook.js';
import type { Session } from '../../../core/session.js';
import type { Fault } from '../../../online/broker.js';
import type { ChairView, Profile, Refusal, Wire } from '../../../online/protocol.js';
import { button } from '../../button.js';
import { uiMessages } from '../../messages.js';
import type { Mode, Venue } from '../../mode.js';
import { onlineMessages, type OnlineMessages } from './messages.js';
import './notice.js';
import type { Notice } from './notice.js';
import { writeRecord } from './records.js';

export interface Setting<T extends GameTypes> {
  venue: Venue<T>;
  wire: Wire<T>;
  broker: PeerOptions;
  /** Where this element's record is kept. */
  key: string;
  /** Leaves this party for the table with that code. */
  join(code: string, profile: Profile): void;
  leave(): void;
}

/** What hosting and visiting share: a seat, a profile, and a connection that follows the element. */
export abstract class Party<T extends GameTypes> implements Mode, ReactiveController {
  readonly dealer = {
    restart: (): void => this.rematch(),
    rematch: (): void => this.rematch(),
    leave: (): void => this.setting.leave(),
  };
  #connection?: AbortController;
  #session?: Session<T>;

  constructor(readonly setting: Setting<T>) {}

  abstract readonly seat: Seat | undefined;
  abstract readonly chairs: ChairView[];
  abstract readonly profile: Profile;
  abstract readonly waitsForDecks: boolean;
  abstract setProfile(changes: Partial<Profile>): void;
  abstract rematch(): void;
  protected abstract connect(signal: AbortSignal): Promise<void>;
  protected abstract hangUp(forGood: boolean): void;
  protected abstract notices(): Notice[];

  /** Others are waiting, so the game does not rest while it is in the page. */
  get awake(): boolean {
    return this.setting.venue.host.isConnected;
  }

  get say(): OnlineMessages {
    return this.setting.venue.voice().words(onlineMessages);
  }

  /** Takes over the element. */
  begin(): this {
    const { host, table } = this.setting.venue;
    table.open();
    host.addController(this);
    return this;
  }

  hostConnected(): void {
    this.#connection ??= this.#open();
  }

  hostDisconnected(): void {
    const { host } = this.setting.venue;
    // An element that is only being moved keeps its table.
    queueMicrotask(() => host.isConnected || this.#shut(false));
  }

  hostUpdated(): void {
    // The page has put some other game on the table.
    const { table } = this.setting.venue;
    if (table.session !== this.#session) table.setMode();
  }

  close(): void {
    this.#shut(true);
    writeRecord(this.setting.key);
    this.setting.venue.host.removeController(this);
  }

  screen(): unknown {
    return html`<napkin-lobby .party=${this}></napkin-lobby>`;
  }

  bar(): unknown {
    return html`<napkin-notice
      exportparts="button"
      .notice=${this.#session && this.notices()[0]}
    ></napkin-notice>`;
  }

  /** The next deal uses the deck, wherever in a game it was chosen. */
  deckButton(): unknown {
    const { problems } = this.setting.venue.table;
    const label = this.profile.deck ? this.say.deckChosen : this.say.bringDeck;
    return button(label, () => problems.fetching(() => this.#chooseDeck()));
  }

  protected nameOf(seat: Seat): string {
    return this.setting.venue.voice().names[seat];
  }

  /** Shows a new deal, or else whatever has changed about the people at this one. */
  protected show(session: Session<T> | undefined = this.#session): void {
    const { table } = this.setting.venue;
    const isNew = session !== this.#session;
    this.#session = session;
    if (isNew) table.open(session);
    else table.refresh();
  }

  protected fail(cause: Fault | Refusal): void {
    const { table, voice } = this.setting.venue;
    const retry = (): void => {
      this.#shut(false);
      this.hostConnected();
    };
    const label = voice().words(uiMessages).retry;
    table.problems.report(new GameError('connection-failed', this.say[cause]), {
      label,
      apply: retry,
    });
  }

  /** The deck as a game would keep it: of a business card, only the first name and four digits. */
  protected deckIn(options: T['options']): unknown {
    const match = this.setting.venue.table.start({ seating: ['human', 'normal'], options });
    return (match.save().options as unknown as { decks: unknown[] }).decks[0];
  }

  async #chooseDeck(): Promise<void> {
    const { table, dealer, voice } = this.setting.venue;
    const builder = await table.edition.builder!();
    const { options } = dealer.order;
    const use = (own: T['options']): void =>
      table.problems.attempt(() => {
        this.setProfile({ deck: this.deckIn({ ...options, ...own }), ready: true });
        table.openPanel();
      });
    table.openPanel({
      title: this.say.bringDeck,
      content: () => builder({ options, kiosk: false, voice: voice(), use }),
    });
  }

  #open(): AbortController {
    const connection = new AbortController();
    const { table } = this.setting.venue;
    // Not awaited by `ready`, since it lasts as long as the visit does.
    this.connect(connection.signal).catch(() => {
      if (!connection.signal.aborted) this.fail('no-broker');
      table.refresh();
    });
    return connection;
  }

  #shut(forGood: boolean): void {
    this.hangUp(forGood);
    this.#connection?.abort();
    this.#connection = undefined;
  }
}
