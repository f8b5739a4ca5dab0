import { html } from 'lit';
import type { Builder } from '../../ui/edition.js';
import type { EightySixed } from '../game/rulebook.js';
import './views/workshop.js';

export const builder: Builder<EightySixed> = ({ options, kiosk, voice, use }) =>
  html`<napkin-restaurant-workshop
    .voice=${voice}
    .options=${options}
    .kiosk=${kiosk}
    .use=${use}
  ></napkin-restaurant-workshop>`;
