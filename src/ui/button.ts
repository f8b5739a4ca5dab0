import { html, type TemplateResult } from 'lit';

export function button(label: string, press: () => unknown, look = '', part = ''): TemplateResult {
  return html`<button type="button" class="button ${look}" part="button ${part}" @click=${press}>
    ${label}
  </button>`;
}

/** For starting a game, making a move or handing the device over. */
export function moveButton(label: string, press: () => unknown, look = 'primary'): TemplateResult {
  return button(label, press, look, 'move');
}
