import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../core/rulebook.js';
import type { Edition } from './edition.js';
import { uiMessages } from './messages.js';
import type { Voice } from './voice.js';

/** The written log: the newest round or turn first, each in the order it happened. */
export function writtenLog<T extends GameTypes>(
  log: readonly T['happening'][],
  edition: Edition<T>,
  voice: Voice,
): unknown {
  const sections: TemplateResult[][] = [];
  for (const happening of log) {
    const line = edition.describe(happening, voice);
    if (!line) continue;
    const heading = edition.isHeading(happening);
    if (heading || !sections.length) sections.unshift([]);
    sections[0].push(heading ? html`<h3>${line}</h3>` : html`<p>${line}</p>`);
  }
  return sections.length ? sections : html`<p>${voice.words(uiMessages).emptyLog}</p>`;
}
