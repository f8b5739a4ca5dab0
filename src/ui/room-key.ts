/** In place of a code: the room that this tab was in, or else a new one. */
export const OWN_ROOM = '*';

/** Which of the page's elements with this tag it is, from 0. Inside a shadow root it is -1. */
export function placeOf(element: Element): number {
  return [...document.querySelectorAll(element.localName)].indexOf(element);
}

/** Where `sessionStorage` keeps the table that an element is at with other devices. */
export function roomKey(element: Element): string {
  return `napkin-games ${location.pathname}${location.search} ${element.localName} ${element.id || placeOf(element)}`;
}

export function wasInRoom(element: Element): boolean {
  try {
    return roomKey(element) in sessionStorage;
  } catch {
    return false;
  }
}
