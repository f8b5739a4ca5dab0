import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../core/rulebook.js';
import { isOn } from './attributes.js';
import type { Controls } from './context.js';
import './elements/curtain.js';
import './elements/panel.js';
import './elements/prompt.js';
import './elements/start-screen.js';
import './elements/toolbar.js';
import { writtenLog } from './log.js';
import { uiMessages } from './messages.js';
import type { Venue } from './mode.js';
import type { Table } from './table.js';
import type { Voice } from './voice.js';

function startScreen<T extends GameTypes>({
  host,
  table: { edition },
  dealer,
}: Venue<T>): TemplateResult {
  return html`<napkin-start-screen
    .edition=${edition}
    .options=${dealer.order.options}
    .picks=${dealer.picks}
    .online=${!!host.broker && !isOn(host.kiosk)}
  >
    ${edition.cover()}<slot name="logo" slot="logo"></slot>
  </napkin-start-screen>`;
}

function gameScreen<T extends GameTypes>(
  table: Table<T>,
  voice: Voice,
  controls: Controls<T>,
): TemplateResult {
  const { edition, scene, director, mode } = table;
  const share = html`<button
    slot="action"
    class="button"
    part="button"
    @click=${() => controls.share()}
  >
    ${voice.words(uiMessages).share}
  </button>`;
  const end = html`${mode?.end?.() ?? share}<slot name="end"></slot>`;
  return html`<napkin-toolbar
      .progress=${edition.progress(scene!.view, voice)}
      .logLines=${() => writtenLog(table.scene!.log, edition, voice)}
    >
      <slot name="logo"></slot>
    </napkin-toolbar>
    ${keyed(director, edition.table(scene!.result && end))}`;
}

/** The start screen or the game, and whatever lies over it. */
export function screens<T extends GameTypes>(
  venue: Venue<T>,
  controls: Controls<T>,
): TemplateResult {
  const { table, voice } = venue;
  const { scene, panel, mode } = table;
  const skipByTap = (event: Event): void => {
    const onControl = event.composedPath().some((target) => target instanceof HTMLButtonElement);
    if (!onControl) controls.skip();
  };
  return html`<div
      class="stage ${table.resting ? 'resting' : ''}"
      .style=${`--beat:${900 * table.pace}ms`}
      ?inert=${!!panel}
      @click=${skipByTap}
    >
      ${scene ? gameScreen(table, voice(), controls) : (mode?.screen?.() ?? startScreen(venue))}${mode?.bar?.()}
    </div>
    ${panel ? html`<napkin-panel .heading=${panel.title}>${panel.content()}</napkin-panel>` : nothing}`;
}
