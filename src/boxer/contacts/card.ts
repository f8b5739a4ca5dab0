import type { BusinessCard } from '../game/cards.js';
import { checkCountry } from './countries.js';
import { firstName } from './name.js';
import { noNumber, numberIn, readPhone, type Phone } from './phone.js';
import { refusal } from './refusal.js';

export interface ReadCard extends BusinessCard, Phone {}

/** Reads a name and a number as they are written. `country` is for numbers that give none. */
export function readCard(name: string, phone: string, country: string): ReadCard {
  const home = checkCountry(country);
  const first = firstName(name);
  const number = numberIn(phone);
  if (!number) throw refusal(noNumber(phone));
  return { name: first, ...readPhone(number, home) };
}
