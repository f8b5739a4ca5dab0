import { ShelfStore as Store, type Keeping } from '../../../ui/builder/shelf-store.js';
import { readShelf, writeShelf } from './shelf-format.js';
import type { Shelf } from './shelf.js';

export const SHELF_KEY = 'napkin-games:boxer-decks';

export class ShelfStore extends Store<Shelf> {
  constructor(storage?: () => Keeping) {
    super({ key: SHELF_KEY, empty: { decks: [] }, read: readShelf, write: writeShelf }, storage);
  }
}
