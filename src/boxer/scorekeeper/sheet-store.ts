import { GameError, messageOf } from '../../core/game-error.js';
import type { modeMessages } from '../../ui/modes/messages.js';
import type { Problems } from '../../ui/problems.js';
import { loadSheet, saveSheet, type Scoresheet } from './scoresheet.js';

/** Keeps a scoresheet in `localStorage`, and never writes over what it could not read. */
export class SheetStore {
  readonly #key: string;
  readonly #problems: Problems;
  readonly #say: () => typeof modeMessages;
  #writing = true;
  #latest?: Scoresheet;

  constructor(key: string, problems: Problems, say: () => typeof modeMessages) {
    this.#key = key;
    this.#problems = problems;
    this.#say = say;
  }

  read(): Scoresheet | undefined {
    const stored = this.#use(() => localStorage.getItem(this.#key));
    try {
      return stored ? loadSheet(stored) : undefined;
    } catch (error) {
      const { storedKept, deleteStored } = this.#say();
      const cause = new GameError((error as GameError).code, `${messageOf(error)} ${storedKept}`);
      const apply = (): void => {
        this.#writing = true;
        this.write(this.#latest);
      };
      this.#writing = false;
      this.#problems.report(cause, { label: deleteStored, apply });
      return undefined;
    }
  }

  /** A sheet with no boxers leaves nothing behind. */
  write(sheet?: Scoresheet): void {
    this.#latest = sheet;
    if (!this.#writing) return;
    this.#use(() =>
      sheet?.boxers.flat().some(Boolean)
        ? localStorage.setItem(this.#key, saveSheet(sheet))
        : localStorage.removeItem(this.#key),
    );
  }

  #use<R>(task: () => R): R | undefined {
    try {
      return task();
    } catch {
      this.#writing = false;
      this.#problems.report(new GameError('storage-failed', this.#say().storageFailed));
      return undefined;
    }
  }
}
