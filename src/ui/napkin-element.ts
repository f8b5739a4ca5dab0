import { LitElement, type PropertyValues } from 'lit';
import { rescueFocus } from './focus.js';

/** The base of every element here: it counts its children's updates as its own, and keeps focus. */
export class NapkinElement extends LitElement {
  protected override update(changed: PropertyValues): void {
    const root = this.shadowRoot!;
    if (root.activeElement) void this.updateComplete.then(() => rescueFocus(root));
    super.update(changed);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    for (const child of this.shadowRoot?.querySelectorAll('*') ?? []) {
      if (child instanceof NapkinElement) await child.updateComplete;
    }
    return complete;
  }
}

export function emit(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
