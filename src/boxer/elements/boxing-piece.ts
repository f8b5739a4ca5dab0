import { Piece } from '../../ui/piece.js';
import type { Boxing } from '../game/rulebook.js';
import { boxerMessages, type BoxerMessages } from './messages.js';

export class BoxingPiece extends Piece<Boxing> {
  protected get say(): BoxerMessages {
    return this.voice.words(boxerMessages);
  }
}
