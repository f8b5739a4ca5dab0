import type { GameError } from '../../core/game-error.js';

/** How one game's decks are stored. */
export interface ShelfFormat<Shelf> {
  key: string;
  empty: Shelf;
  /** Throws a GameError for text that it does not understand. */
  read(text: string): Shelf;
  write(shelf: Shelf): string;
}

export type Keeping = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** Holds the shelf, and writes every edit through to storage if it can. */
export class ShelfStore<Shelf> {
  shelf: Shelf;
  /** Why what is stored cannot be read. It is then never written over. */
  unreadable?: GameError;
  /** Whether storage is blocked or full. */
  refused = false;
  readonly listeners = new Set<() => void>();
  readonly #format: ShelfFormat<Shelf>;
  readonly #storage?: () => Keeping;
  /** The text that `shelf` was last read from or written as. */
  #text: string | null = null;
  #unsaved: ((shelf: Shelf) => Shelf)[] = [];

  /** `storage` is a function since merely naming `localStorage` can throw. With none, nothing is kept. */
  constructor(format: ShelfFormat<Shelf>, storage?: () => Keeping) {
    this.shelf = format.empty;
    this.#format = format;
    this.#storage = storage;
  }

  /** Takes in what another tab has stored. */
  refresh(): void {
    this.#use((storage) => this.#read(storage));
  }

  /** An edit may run again, on what another tab has stored. */
  apply(edit: (shelf: Shelf) => Shelf): void {
    this.#use((storage) => this.#read(storage), false);
    this.shelf = edit(this.shelf);
    this.#unsaved.push(edit);
    this.#use((storage) => this.#write(storage));
  }

  /** Gives up what could not be read, so that saving can go on. */
  discardUnreadable(): void {
    this.#use((storage) => {
      this.#read(storage);
      if (this.unreadable) storage.removeItem(this.#format.key);
      this.#read(storage);
      this.#write(storage);
    });
  }

  #read(storage: Keeping): void {
    const text = storage.getItem(this.#format.key);
    if (text === this.#text) return;
    this.#text = text;
    try {
      const stored = text === null ? this.#format.empty : this.#format.read(text);
      this.shelf = this.#unsaved.reduce<Shelf>((shelf, edit) => edit(shelf), stored);
      this.unreadable = undefined;
    } catch (error) {
      this.unreadable = error as GameError;
    }
  }

  #write(storage: Keeping): void {
    if (this.unreadable) return;
    const text = this.#format.write(this.shelf);
    storage.setItem(this.#format.key, text);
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
