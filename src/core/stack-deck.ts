import { range } from './lists.js';

/** The deck that a given shuffle turns into `wanted`. Guided games use it to deal their examples. */
export function stackDeck<T>(wanted: readonly T[], shuffle: (places: number[]) => number[]): T[] {
  const places = shuffle(range(wanted.length));
  return wanted.map((_, place) => wanted[places.indexOf(place)]);
}
