import type { CSSResultGroup } from 'lit';
import { property } from 'lit/decorators.js';
import type { UiMessages } from '../../../ui/messages.js';
import { NapkinElement } from '../../../ui/napkin-element.js';
import { base } from '../../../ui/styles/base.js';
import type { BoxerMessages } from '../../elements/messages.js';
import type { BuilderMessages } from '../messages.js';
import type { Workbench } from '../model/workbench.js';
import { formStyles, pieceStyles } from '../../../ui/styles/form.js';

export type BuilderWords = UiMessages & BoxerMessages & BuilderMessages;

/** What the workshop hands to its pieces. It makes a new one whenever they should draw again. */
export interface Kit {
  bench: Workbench;
  say: BuilderWords;
  /** The home country of numbers that name none. */
  country: string;
  kiosk: boolean;
}

export class BuilderPiece extends NapkinElement {
  static override styles: CSSResultGroup = [base, pieceStyles, formStyles];

  @property({ attribute: false }) kit!: Kit;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', 'button,card,error');
  }

  protected field(name: string): HTMLInputElement {
    return this.renderRoot.querySelector(`[name=${name}]`)!;
  }
}
