import { html } from 'lit';
import type { Builder } from '../../ui/edition.js';
import type { Boxing } from '../game/rulebook.js';
import './views/workshop.js';

export const builder: Builder<Boxing> = ({ options, kiosk, voice, use }) =>
  html`<napkin-deck-workshop
    .voice=${voice}
    .options=${options}
    .kiosk=${kiosk}
    .use=${use}
  ></napkin-deck-workshop>`;
