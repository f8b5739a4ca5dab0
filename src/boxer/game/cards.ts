import type { Id } from '../../core/rulebook.js';

/** A first name, and the phone number after its area code. */
export interface BusinessCard {
  name: string;
  digits: string;
}

/** A card that has been checked, and cut down to what the game uses. */
export interface DeckCard extends BusinessCard {
  /** Counted once and saved, since a later Unicode may know more letters. */
  letters: number;
}

export interface Card extends DeckCard {
  id: Id;
}

export interface Boxer extends BusinessCard {
  id: Id;
  left: number;
  right: number;
  hp: number;
  maxHp: number;
}

export interface ActionCard extends BusinessCard {
  id: Id;
  /** Three digits, one for each beat. */
  action: string;
}

export type Action = 'left' | 'dodge' | 'right' | 'nothing';

export const BEATS = 3;
const BASE_HP = 10;
const ACTIONS: Action[] = ['nothing', 'left', 'dodge', 'right'];

export function actionOf(digit: number): Action {
  return ACTIONS[Math.ceil(digit / 3)];
}

export function countLetters(name: string): number {
  return name.normalize('NFC').match(/\p{L}/gu)?.length ?? 0;
}

/** The first three digits and the last: all that the game reads, and too few to dial. */
export function usedDigits(digits: string): string {
  return digits.slice(0, BEATS) + digits.slice(-1);
}

export function asBoxer({ id, name, digits, letters }: Card): Boxer {
  const hp = BASE_HP + letters;
  return { id, name, digits, left: Number(digits[0]), right: Number(digits.at(-1)), hp, maxHp: hp };
}

export function asAction({ id, name, digits }: BusinessCard & { id: Id }): ActionCard {
  return { id, name, digits, action: digits.slice(0, BEATS) };
}
