import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { button } from '../../button.js';
import { define } from '../../define.js';
import { base } from '../../styles/base.js';

export interface Notice {
  text: string;
  action?: { label: string; press: () => void };
}

/** A strip under the game that says who is away, or who wants a rematch. */
class NoticeBar extends LitElement {
  static override styles = [
    base,
    css`
      .row:has(b) {
        padding: 4px 8px;
        background: var(--text);
        color: var(--background);
        font-size: 14px;
        line-height: 1.15;
      }

      button.button {
        flex: none;
        min-height: 36px;
        color: var(--text);
      }
    `,
  ];

  @property({ attribute: false }) notice?: Notice;

  override render(): TemplateResult {
    const { text, action } = this.notice ?? {};
    return html`<div role="status" class="row">
      ${text ? html`<b>${text}</b>` : nothing}${action && button(action.label, action.press)}
    </div>`;
  }
}

define('napkin-notice', NoticeBar);
