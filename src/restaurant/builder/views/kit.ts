import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { UiMessages } from '../../../ui/messages.js';
import { NapkinElement } from '../../../ui/napkin-element.js';
import type { shareMessages } from '../../../ui/share/messages.js';
import { base } from '../../../ui/styles/base.js';
import { formStyles, pieceStyles } from '../../../ui/styles/form.js';
import type { RestaurantMessages } from '../../elements/messages.js';
import type { CardSet } from '../../game/cards.js';
import type { BuilderMessages } from '../messages.js';
import type { Workbench } from '../model/workbench.js';

export type BuilderWords = UiMessages & typeof shareMessages & RestaurantMessages & BuilderMessages;

/** What the workshop hands to its pieces. It makes a new one whenever they should draw again. */
export interface Kit {
  bench: Workbench;
  set: CardSet;
  say: BuilderWords;
  /** The public element that the workshop is drawn in. */
  tag: Element;
  /** Runs a task that may fail, and shows why if it does. */
  attempt(task: () => Promise<void>): void;
}

export class KitPiece extends NapkinElement {
  static override styles: CSSResultGroup = [base, pieceStyles, formStyles];

  @property({ attribute: false }) kit!: Kit;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'button,card');
  }
}
