import type { ReactiveElement } from 'lit';
import { refuse } from '../core/check.js';
import { GameError, messageOf } from '../core/game-error.js';
import { LocalSession, type Seating } from '../core/local-session.js';
import type { Match } from '../core/match.js';
import type { GameTypes } from '../core/rulebook.js';
import type { Session } from '../core/session.js';
import type { Panel } from './context.js';
import { Director } from './director.js';
import type { Deal, Edition, Lesson } from './edition.js';
import { focused } from './focus.js';
import { Presence } from './presence.js';
import type { Scene } from './scene.js';

export interface Problem {
  error: GameError;
  retry?: () => void;
}

/** What a game element is showing: its Session if it has one, and any panel or problem on top. */
export class Table<T extends GameTypes> {
  director?: Director<T>;
  scene?: Scene<T>;
  lesson?: Lesson<T>;
  panel?: Panel;
  problem?: Problem;
  pace = 1;
  readonly #host: ReactiveElement;
  readonly #emit: (type: string, detail: unknown) => void;
  readonly #presence: Presence;
  #panelOpener?: HTMLElement | null;

  constructor(
    host: ReactiveElement,
    readonly edition: Edition<T>,
    emit: (type: string, detail: unknown) => void,
  ) {
    this.#host = host;
    this.#emit = emit;
    this.#presence = new Presence(host, () => this.#changed());
  }

  get session(): Session<T> | undefined {
    return this.director?.session;
  }

  get resting(): boolean {
    return !this.#presence.inSight || this.panel !== undefined;
  }

  /** Throws a GameError for a bad deal, and leaves the game in progress as it was. */
  deal(deal: Deal<T>, lesson?: Lesson<T>): void {
    this.seat(this.start(deal), deal.seating, lesson);
  }

  start({ seating, options }: Deal<T>): Match<T> {
    const { edition } = this;
    return edition.game.start(edition.seated?.(options, seating.length) ?? options);
  }

  seat(match: Match<T>, seating: Seating<T>[], lesson?: Lesson<T>): void {
    if (seating.length !== match.seatCount) {
      refuse('bad-option', 'players', `a list of ${match.seatCount}`, seating);
    }
    this.open(new LocalSession(this.edition.game, match, seating), lesson);
  }

  /** With no session, goes to the start screen. */
  open(session?: Session<T>, lesson?: Lesson<T>): void {
    this.director?.close();
    this.scene = this.panel = this.problem = undefined;
    this.lesson = lesson;
    const { staging } = this.edition;
    const duration: typeof staging.duration = (...moment) =>
      lesson?.duration(...moment) ?? staging.duration(...moment);
    this.director =
      session &&
      new Director(
        session,
        { ...staging, duration },
        {
          pace: () => this.pace,
          show: (scene) => {
            this.scene = scene;
            this.#host.requestUpdate();
          },
          moved: ({ mover, happenings, view }) =>
            this.#emit('game-move', { seat: mover, happenings, view }),
          failed: (error) => this.fail(error),
        },
      );
    if (session) this.#emit('game-start', { players: session.players.map(({ kind }) => kind) });
    this.#changed();
  }

  openPanel(panel?: Panel): void {
    if (!this.panel) this.#panelOpener = focused();
    this.panel = panel;
    this.#changed();
    if (panel) return;
    void this.#host.updateComplete.then(() => this.#panelOpener?.focus({ preventScroll: true }));
  }

  /** Runs a task, and shows its error in place of throwing it at the page. */
  attempt(task: () => void): void {
    try {
      task();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(cause: unknown, retry?: () => void): void {
    const error =
      cause instanceof GameError ? cause : new GameError('unexpected', messageOf(cause));
    this.problem = { error, retry };
    this.#host.requestUpdate();
    this.#emit('game-error', { code: error.code, message: error.message });
  }

  dismissProblem(): void {
    this.problem = undefined;
    this.#host.requestUpdate();
  }

  #changed(): void {
    this.director?.rest(this.resting);
    this.#host.requestUpdate();
  }
}
