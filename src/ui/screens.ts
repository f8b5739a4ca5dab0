import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../core/rulebook.js';
import type { Dealer } from './dealer.js';
import './elements/curtain.js';
import './elements/panel.js';
import './elements/prompt.js';
import './elements/start-screen.js';
import './elements/toolbar.js';
import { writtenLog } from './log.js';
import { uiMessages } from './messages.js';
import type { Table } from './table.js';
import type { Voice } from './voice.js';

function startScreen<T extends GameTypes>(
  { edition }: Table<T>,
  dealer: Dealer<T>,
): TemplateResult {
  return html`<napkin-start-screen
    .edition=${edition}
    .options=${dealer.order.options}
    .picks=${dealer.picks}
  >
    ${edition.cover()}<slot name="logo" slot="logo"></slot>
  </napkin-start-screen>`;
}

function gameScreen<T extends GameTypes>(table: Table<T>, voice: Voice): TemplateResult {
  const { edition, scene, director } = table;
  return html`<napkin-toolbar
      .progress=${edition.progress(scene!.view, voice)}
      .logLines=${() => writtenLog(table.scene!.log, edition, voice)}
    >
      <slot name="logo"></slot>
    </napkin-toolbar>
    ${keyed(director, edition.table())}`;
}

function problemNotice<T extends GameTypes>(table: Table<T>, voice: Voice): TemplateResult {
  const { error, retry } = table.problem!;
  const say = voice.words(uiMessages);
  const dismiss = (): void => {
    table.dismissProblem();
    retry?.();
  };
  return html`<div part="error" role="alert" class="stack">
    <b>${say.problem}</b>
    <p>${error.message}</p>
    <button class="button" part="button" @click=${dismiss}>${retry ? say.retry : say.close}</button>
  </div>`;
}

/** The start screen or the game, and whatever lies over it. */
export function screens<T extends GameTypes>(
  table: Table<T>,
  dealer: Dealer<T>,
  voice: Voice,
): TemplateResult {
  const { scene, panel, problem } = table;
  return html`<div class="stage ${table.resting ? 'resting' : ''}" ?inert=${!!panel}>
      ${scene ? gameScreen(table, voice) : startScreen(table, dealer)}
    </div>
    ${panel ? html`<napkin-panel .heading=${panel.title}>${panel.content()}</napkin-panel>` : nothing}
    ${problem ? problemNotice(table, voice) : nothing}`;
}
