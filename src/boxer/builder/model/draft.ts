import { GameError } from '../../../core/game-error.js';
import { readCard, type ReadCard } from '../../contacts/card.js';
import { firstName } from '../../contacts/name.js';
import type { BusinessCard } from '../../game/cards.js';
import { checkCard } from '../../game/setup.js';

/** Which half of a card is missing or wrong, as the key of the message that says so. */
export type Fault = 'needName' | 'needDigits';

/** A sound half to go with the other, so that each can be read before both are there. */
const SOUND = { name: 'Ada', digits: '5550143' };

function attempt<Result>(task: () => Result): Result | undefined {
  try {
    return task();
  } catch (error) {
    if (error instanceof GameError) return undefined;
    throw error;
  }
}

/** A card that is still being typed. What cannot be read yet is empty. */
export function readDraft(name: string, phone: string, country: string): ReadCard {
  const number = attempt(() => readCard(SOUND.name, phone, country));
  return {
    name: attempt(() => firstName(name)) ?? '',
    digits: number?.digits ?? '',
    dropped: number?.dropped ?? '',
  };
}

export function faultOf({ name, digits }: BusinessCard): Fault | undefined {
  if (!attempt(() => checkCard({ ...SOUND, name }, ''))) return 'needName';
  if (!attempt(() => checkCard({ ...SOUND, digits }, ''))) return 'needDigits';
  return undefined;
}
