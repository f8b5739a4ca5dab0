import { ShelfStore } from '../../../ui/builder/shelf-store.js';
import { shelfFormat } from './shelf-format.js';
import { Workbench } from './workbench.js';

/** One for the page, so that decks which could not be saved outlast the panel they were built in. */
const deviceStore = new ShelfStore(shelfFormat, () => localStorage);
const benches = new WeakMap<Element, Workbench>();

/** Each tag on the page has its own open deck. */
export function benchOf(tag: Element): Workbench {
  if (!benches.has(tag)) benches.set(tag, new Workbench(deviceStore));
  return benches.get(tag)!;
}
