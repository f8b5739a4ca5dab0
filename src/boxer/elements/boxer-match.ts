import { property } from 'lit/decorators.js';
import { given } from '../../ui/attributes.js';
import { GameElement } from '../../ui/game-element.js';
import type { Boxing } from '../game/rulebook.js';
import type { BoxerOptions, Damage, Length } from '../game/setup.js';
import type { BoxerWords } from '../lang/index.js';
import { edition } from './edition.js';

/**
 * Business Card Boxing, for two.
 *
 * @tag boxer-match
 * @csspart ring - The ring, with the boxers and their HP.
 */
export class BoxerMatch extends GameElement<Boxing, BoxerWords> {
  /** What a punch removes: the `boxer`'s Left or Right value, or the digit on the `card`. */
  @property() damage?: Damage;

  /** `full` is five boxers and up to 21 rounds; `quick` is three and 13. */
  @property() length?: Length;

  /** The two players' business cards. Without them, samples are dealt. */
  @property() decks?: BoxerOptions['decks'];

  constructor() {
    super(edition);
  }

  protected get gameOptions(): BoxerOptions {
    return { damage: given(this.damage), length: given(this.length), decks: given(this.decks) };
  }
}
