import { consume } from '@lit/context';
import type { GameTypes } from '../core/rulebook.js';
import { controlsContext, sceneContext, voiceContext, type Controls } from './context.js';
import { later } from './later.js';
import { uiMessages, type UiMessages } from './messages.js';
import { NapkinElement } from './napkin-element.js';
import type { Scene } from './scene.js';
import { answerTap } from './tap.js';
import type { Voice } from './voice.js';

/** `::part` does not cross a shadow root unless each child passes it on. */
const PARTS = 'move,button,card,toolbar,prompt,panel,start,result,error,ring,storefront,invite';

/** A piece of a game element. It takes the scene in, and sends requests out through `controls`. */
export class Piece<T extends GameTypes = GameTypes> extends NapkinElement {
  @consume({ context: sceneContext, subscribe: true })
  private shown!: Scene;

  @consume({ context: voiceContext, subscribe: true })
  protected voice!: Voice;

  @consume({ context: controlsContext })
  protected controls!: Controls<T>;

  protected get scene(): Scene<T> {
    return this.shown as unknown as Scene<T>;
  }

  protected get ui(): UiMessages {
    return this.voice.words(uiMessages);
  }

  protected play(...moves: T['move'][]): void {
    if (this.scene.animated) answerTap(this.shadowRoot!);
    this.controls.play(...moves);
  }

  /** For what is costly to draw, so that no task is long on a slow phone. */
  protected readonly later = (content: unknown): unknown =>
    this.scene.animated ? later(content) : content;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', PARTS);
    this.requestUpdate();
  }

  /** A piece that has just been removed may have been sent a scene that it cannot draw. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
