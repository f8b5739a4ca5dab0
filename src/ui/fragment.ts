import type { ReactiveController, ReactiveElement } from 'lit';
import type { ModeRequest } from './mode.js';
import { placeOf } from './room-key.js';

/** Who has taken which fragment, so that on a page with several games only one answers a link. */
let claim: { fragment: string; by: WeakRef<Element> } | undefined;

/** Reads links to the page itself, such as `#boxer-replay=…`, or `#boxer1-room=…` for its second game. */
export class Fragment implements ReactiveController {
  /** The latest link that this element took. Following an ordinary anchor does not end it. */
  request?: ModeRequest;
  readonly #host: ReactiveElement;
  readonly #pattern: RegExp;

  constructor(host: ReactiveElement, game: string) {
    this.#host = host;
    this.#pattern = new RegExp(`[#&]${game}(\\d*)-(replay|challenge|room)=([^&]*)`);
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#read);
    this.#read();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#read);
  }

  forget(): void {
    this.request = claim = undefined;
  }

  readonly #read = (): void => {
    const fragment = location.hash;
    const [link, place, ...request] = this.#pattern.exec(fragment) ?? [];
    if (place && +place !== placeOf(this.#host)) return;
    // A game that the page has set to one purpose keeps to it.
    if (!link || this.#host.matches('[replay], [kiosk]:not([kiosk=false])')) return;
    if (claim?.fragment === fragment && claim.by.deref()?.isConnected) return;
    claim = { fragment, by: new WeakRef(this.#host) };
    this.request = request as ModeRequest;
    this.#host.requestUpdate();
    // The reader came for this game, wherever it is in the post.
    void this.#host.updateComplete.then(() => this.#host.scrollIntoView({ block: 'nearest' }));
  };
}
