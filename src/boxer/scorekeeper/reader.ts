import { GameError } from '../../core/game-error.js';
import { readCard } from '../contacts/card.js';
import { checkCountry } from '../contacts/countries.js';
import { givenName } from '../contacts/name.js';
import { checkCard } from '../game/setup.js';
import type { Reader } from './draft.js';

const WITH_GAP = /^(\d{3})…(\d)$/;

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** Reads typed cards as a deck's are read. `country` is for numbers that give none. */
export function readerFor(country: unknown = 'US'): Reader {
  const home = checkCountry(country);
  return (draft) => {
    const name = unlessRefused(() => givenName(draft.name));
    if (!name) return { fault: 'name' };
    // A number with a gap has lost its area code already, and must not lose a second.
    const kept = WITH_GAP.exec(draft.phone);
    const phone = kept
      ? { digits: kept[1] + kept[2], dropped: '' }
      : unlessRefused(() => readCard(name, draft.phone, home));
    if (!phone) return { fault: 'phone' };
    return { card: checkCard({ name, digits: phone.digits }, name), dropped: phone.dropped };
  };
}
