import { html, type TemplateResult } from 'lit';
import type { Scene } from '../../ui/scene.js';
import type { Voice } from '../../ui/voice.js';
import '../elements/ring/ring.js';
import { latestRound } from '../elements/round.js';
import { BEATS } from '../game/cards.js';
import type { Boxing } from '../game/rulebook.js';
import { call } from './commentary.js';
import type { Desk } from './desk.js';
import { keypad, readout } from './keypad.js';
import { scorekeeperMessages } from './messages.js';

/** The ring, the call, the two cards' digits, and the keypad or the result. */
export function fightScreen(desk: Desk, scene: Scene<Boxing>, voice: Voice): TemplateResult {
  const say = voice.words(scorekeeperMessages);
  const { happening, result, log } = scene;
  const round = (happening ?? result) && latestRound(log);
  const digits = round ? round.cards.map(({ action }) => action).join('') : desk.typed;
  const isLit = (index: number): boolean =>
    round ? !result && (index % BEATS) + 1 === round.beats.length : index === digits.length;
  return html`<div class="fight">
    <napkin-ring></napkin-ring>
    <div class="desk">
      <p class="call" role="status">${call(scene, voice)}</p>
      ${readout(digits, isLit, say)}
      ${
        result
          ? html`<div part="result" class="stack">
              <h2>${result.winner === null ? say.drawn : say.wins(voice.names[result.winner])}</h2>
              <button class="button primary" part="button" @click=${() => desk.clear()}>
                ${say.menu}
              </button>
            </div>`
          : keypad(desk.typed, desk, say)
      }
    </div>
  </div>`;
}
