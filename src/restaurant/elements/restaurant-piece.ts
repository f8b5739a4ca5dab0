import { Piece } from '../../ui/piece.js';
import type { EightySixed } from '../game/rulebook.js';
import { restaurantMessages, type RestaurantMessages } from './messages.js';

export class RestaurantPiece extends Piece<EightySixed> {
  protected get say(): RestaurantMessages {
    return this.voice.words(restaurantMessages);
  }
}
