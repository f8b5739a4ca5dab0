import type { ReactiveController } from 'lit';
import { GameError, messageOf } from '../../core/game-error.js';
import { isList } from '../../core/json.js';
import type { GameTypes } from '../../core/rulebook.js';
import type { Session } from '../../core/session.js';
import type { Mode, OpenMode, Venue } from '../mode.js';
import { modeMessages } from './messages.js';
import { seatingOf } from './seating.js';

/** Keeps the game in `localStorage`, as a save with one more field: `players`. */
class Keeper<T extends GameTypes> implements Mode, ReactiveController {
  readonly #venue: Venue<T>;
  readonly #key: string;
  #session?: Session<T>;
  #unsubscribe?: () => void;
  /** Off where storage has failed, or holds something that could not be read. */
  #writing = true;

  constructor(venue: Venue<T>, key: string, resume: boolean) {
    this.#venue = venue;
    this.#key = key;
    const stored = this.#use(() => localStorage.getItem(key));
    if (!stored || !this.#open(stored, resume)) venue.dealer.reset();
    venue.host.addController(this);
  }

  hostUpdated(): void {
    const { session, lesson } = this.#venue.table;
    if (session === this.#session) return;
    this.#unsubscribe?.();
    this.#session = session;
    if (lesson) return;
    this.#unsubscribe = session?.subscribe(() => this.#write());
    this.#write();
  }

  close(): void {
    this.#unsubscribe?.();
    this.#venue.host.removeController(this);
  }

  /** Whether the stored game is now on the table. */
  #open(stored: string, resume: boolean): boolean {
    const { table, dealer, voice } = this.#venue;
    try {
      table.edition.game.load(stored);
    } catch (error) {
      const say = voice().words(modeMessages);
      const apply = (): void => {
        this.#writing = true;
        this.#write();
      };
      this.#writing = false;
      const cause = new GameError(
        (error as GameError).code,
        `${messageOf(error)} ${say.storedKept}`,
      );
      table.problems.report(cause, { label: say.deleteStored, apply });
      return false;
    }
    const { players } = JSON.parse(stored) as { players?: unknown };
    const { seating } = dealer.order;
    // The page's own players come first, since its bots cannot be stored.
    if (resume)
      dealer.load(stored, seating.length || !isList(players) ? seating : seatingOf(players));
    return resume;
  }

  /** A game that is over or abandoned leaves nothing to resume. */
  #write(): void {
    const session = this.#session;
    if (!this.#writing) return;
    this.#use(() => {
      if (!session?.match || session.result) return localStorage.removeItem(this.#key);
      const players = session.players.map(({ kind }) => kind);
      localStorage.setItem(this.#key, JSON.stringify({ ...session.match.save(), players }));
    });
  }

  #use<R>(task: () => R): R | undefined {
    try {
      return task();
    } catch {
      const { table, voice } = this.#venue;
      this.#writing = false;
      table.problems.report(
        new GameError('storage-failed', voice().words(modeMessages).storageFailed),
      );
      return undefined;
    }
  }
}

export const storage: OpenMode = (venue, key, again) => new Keeper(venue, key, !again);
