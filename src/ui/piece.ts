import { consume } from '@lit/context';
import type { GameTypes } from '../core/rulebook.js';
import { nextTask } from '../core/slices.js';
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

  protected override get animated(): boolean {
    return this.controls.animated;
  }

  /** For a button that moves the game on. It gives the controls, having answered the tap. */
  protected tap(): Controls<T> {
    if (this.animated) answerTap(this.shadowRoot!);
    // Focus is picked up after an update, so there must be one even if the tap changes nothing.
    this.requestUpdate();
    return this.controls;
  }

  /** For what is costly to draw, so that no task is long on a slow phone. */
  protected readonly later = (content: unknown): unknown =>
    this.animated ? later(content) : content;

  override connectedCallback(): void {
    super.connectedCallback();
    this.setAttribute('exportparts', PARTS);
    this.requestUpdate();
  }

  protected override async scheduleUpdate(): Promise<void> {
    // A whole table is too much to build in one task.
    if (!this.hasUpdated && this.animated) await nextTask();
    return super.scheduleUpdate();
  }

  /** A piece that has just been removed may have been sent a scene that it cannot draw. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }
}
