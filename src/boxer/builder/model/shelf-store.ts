import type { GameError } from '../../../core/game-error.js';
import { readShelf, writeShelf } from './shelf-format.js';
import type { Edit, Shelf } from './shelf.js';

export const SHELF_KEY = 'napkin-games:boxer-decks';

type Keeping = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Holds the shelf, and writes every edit through to storage if it can. */
export class ShelfStore {
  shelf: Shelf = { decks: [] };
  /** Why what is stored cannot be read. It is then never written over. */
  unreadable?: GameError;
  /** Whether storage is blocked or full. */
  refused = false;
  readonly listeners = new Set<() => void>();
  readonly #storage?: () => Keeping;
  /** The text that `shelf` was last read from or written as. */
  #text: string | null = null;
  #unsaved: Edit[] = [];

  /** `storage` is a function since merely naming `localStorage` can throw. With none, nothing is kept. */
  constructor(storage?: () => Keeping) {
    this.#storage = storage;
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    this.#use((storage) => this.#read(storage));
  }

  apply(edit: Edit): void {
    this.#use((storage) => this.#read(storage), false);
    this.shelf = edit(this.shelf);
    this.#unsaved.push(edit);
    this.#use((storage) => this.#write(storage));
  }

  /** Gives up what could not be read, so that saving can go on. */
  discardUnreadable(): void {
    this.#use((storage) => {
      this.#read(storage);
      if (this.unreadable) storage.removeItem(SHELF_KEY);
      this.#read(storage);
      this.#write(storage);
    });
  }

  #read(storage: Keeping): void {
    const text = storage.getItem(SHELF_KEY);
    if (text === this.#text) return;
    this.#text = text;
    try {
      const stored = text === null ? { decks: [] } : readShelf(text);
      this.shelf = this.#unsaved.reduce<Shelf>((shelf, edit) => edit(shelf), stored);
      this.unreadable = undefined;
    } catch (error) {
      this.unreadable = error as GameError;
    }
  }

  #write(storage: Keeping): void {
    if (this.unreadable) return;
    const text = writeShelf(this.shelf);
    storage.setItem(SHELF_KEY, text);
    this.#text = text;
    this.#unsaved = [];
    this.refused = false;
  }

  #use(task: (storage: Keeping) => void, tell = true): void {
    try {
      if (this.#storage) task(this.#storage());
    } catch {
      this.refused = true;
    }
    if (tell) for (const listener of this.listeners) listener();
  }
}
