import { html } from 'lit';
import type { Seating } from '../../../core/local-session.js';
import type { Match } from '../../../core/match.js';
import type { GameTypes, Seat } from '../../../core/rulebook.js';
import type { Save } from '../../../core/save.js';
import { isPerson } from '../../../core/session.js';
import { listen } from '../../../online/broker.js';
import { newRoomCode, newToken } from '../../../online/codes.js';
import { Host, type Room } from '../../../online/host.js';
import { HostSession } from '../../../online/host-session.js';
import type { ChairView, Profile } from '../../../online/protocol.js';
import { button } from '../../button.js';
import type { Deal } from '../../edition.js';
import { uiMessages } from '../../messages.js';
import type { Notice } from './notice.js';
import { Party, type Setting } from './party.js';
import { writeRecord } from './records.js';

export interface HostRecord<T extends GameTypes> {
  role: 'host';
  code: string;
  /** Proves to the broker that the room's id is this tab's. */
  claim: string;
  room: Room;
  options: T['options'];
  save?: Save<T>;
}

export function newRoom<T extends GameTypes>({ seating, options }: Deal<T>): HostRecord<T> {
  const chairs = seating.map((seat) => ({
    kind: typeof seat === 'string' ? seat : ('bot' as const),
    name: '',
    ready: false,
  }));
  return {
    role: 'host',
    code: newRoomCode(),
    claim: newToken(),
    room: { chairs, deal: 0, waitsForDecks: false },
    options,
  };
}

/** This device holds the Match, and deals as soon as every seat is filled. */
export class Hosting<T extends GameTypes> extends Party<T> {
  /** Whether the broker knows the room, so that the invitation works. */
  listening = false;
  readonly #record: HostRecord<T>;
  readonly #host: Host<T>;
  #match?: Match<T>;

  constructor(setting: Setting<T>, record: HostRecord<T>) {
    super(setting);
    this.#record = record;
    this.#host = new Host(record.room, {
      game: setting.venue.table.edition.game.id,
      checkDeck: (deck) => this.deckIn({ ...record.options, decks: [deck, setting.wire.noDeck] }),
      changed: () => this.#changed(),
    });
    this.#match = record.save && setting.venue.table.edition.game.load(record.save);
  }

  get code(): string {
    return this.#record.code;
  }

  get seat(): Seat | undefined {
    const seat = this.#record.room.chairs.findIndex(({ kind }) => kind === 'human');
    return seat < 0 ? undefined : seat;
  }

  get chairs(): ChairView[] {
    return this.#host.chairs;
  }

  get profile(): Profile {
    return this.#record.room.chairs[this.seat!] ?? { name: '', ready: true };
  }

  get waitsForDecks(): boolean {
    return this.#record.room.waitsForDecks;
  }

  override begin(): this {
    super.begin();
    if (this.#match) this.#play(this.#match);
    else this.#changed();
    return this;
  }

  /** Changes the room, and tells everyone. */
  arrange(change: (room: Room) => unknown): void {
    change(this.#record.room);
    this.#host.announce();
  }

  setProfile(changes: Partial<Profile>): void {
    this.arrange(() => Object.assign(this.profile, changes));
  }

  /** The guest takes the seat back on returning. */
  useBot(seat: Seat): void {
    this.arrange(({ chairs }) => (chairs[seat].kind = 'normal'));
  }

  rematch(): void {
    const { room, options } = this.#record;
    const given = (options as { decks?: unknown[] }).decks;
    const decks = room.chairs.map(
      ({ deck }, seat) => deck ?? given?.[seat] ?? this.setting.wire.noDeck,
    );
    const seed = options.seed && room.deal ? `${options.seed}/${room.deal}` : options.seed;
    const match = this.setting.venue.table.start({
      seating: this.#seating,
      options: { ...options, seed, decks },
    });
    room.deal++;
    for (const chair of room.chairs) chair.wantsRematch = false;
    this.#play(match);
  }

  end(): unknown {
    const { venue } = this.setting;
    const openShare = (): void =>
      venue.table.problems.fetching(async () =>
        (await import('../../share/share.js')).share(venue),
      );
    return html`<div class="row">
      ${button(venue.voice().words(uiMessages).share, openShare)}${this.deckButton()}
    </div>`;
  }

  protected async connect(signal: AbortSignal): Promise<void> {
    const { code, claim } = this.#record;
    const fault = await listen(code, { ...this.setting.broker, token: claim }, signal, (channel) =>
      this.#host.admit(channel),
    );
    if (signal.aborted) return;
    this.listening = !fault;
    if (fault) this.fail(fault);
    this.show();
  }

  protected hangUp(forGood: boolean): void {
    this.listening = false;
    this.#host.hangUp(forGood);
  }

  protected notices(): Notice[] {
    const { say } = this;
    return this.chairs.flatMap(({ status, wantsRematch }, seat): Notice[] => {
      const name = this.nameOf(seat);
      if (status !== 'away') return wantsRematch ? [{ text: say.wantsRematch(name) }] : [];
      return [
        { text: say.isAway(name), action: { label: say.useBot, press: () => this.useBot(seat) } },
      ];
    });
  }

  /** A page's own bot cannot be stored, so it is looked up again. */
  get #seating(): Seating<T>[] {
    const pages = this.setting.venue.dealer.order.seating;
    return this.#record.room.chairs.map(({ kind }, seat) =>
      kind !== 'bot' ? kind : typeof pages[seat] === 'object' ? pages[seat] : 'normal',
    );
  }

  #play(match: Match<T>): void {
    const session = new HostSession(this.setting.venue.table.edition.game, match, this.#seating);
    this.#match = match;
    this.#host.attach(session);
    this.show(session);
  }

  #changed(): void {
    const isSet = ({ kind, status, ready }: ChairView): boolean =>
      status === 'here' && (ready || !this.waitsForDecks || !isPerson(kind));
    if (!this.#match && this.chairs.every(isSet)) {
      return this.setting.venue.table.problems.attempt(() => this.rematch());
    }
    writeRecord(this.setting.key, { ...this.#record, save: this.#match?.save() });
    // Later, so that a move is queued for the display before the table is drawn again.
    queueMicrotask(() => this.show());
  }
}
