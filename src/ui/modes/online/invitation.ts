import { html, type TemplateResult } from 'lit';
import { showRoomCode } from '../../../online/codes.js';
import { placeOf } from '../../room-key.js';
import '../../share/qr-code.js';
import type { OnlineMessages } from './messages.js';

/** This page, with the room in its fragment. A later element of the same game adds its place. */
export function invitationLink(host: Element, game: string, code: string): string {
  const place = placeOf(host);
  return `${location.href.split('#')[0]}#${game}${place > 0 ? place : ''}-room=${code}`;
}

/** Or a reload would lead back to the table that the reader has left. */
export function forgetInvitation(): void {
  if (/^#[\w-]+-room=[^&]*$/.test(location.hash))
    history.replaceState(history.state, '', location.href.split('#')[0]);
}

export function invitation(
  link: string,
  code: string,
  say: OnlineMessages,
  copy: unknown,
): TemplateResult {
  return html`<div class="invitation">
    <napkin-qr-code .text=${link} .label=${say.inviteLink}></napkin-qr-code>
    <div>
      <small>${say.inviteHow}</small>
      <b class="code"><span class="unseen">${say.roomCode}</span> ${showRoomCode(code)}</b>
      <a part="invite" href=${link} target="_blank" rel="noopener">${say.inviteLink}</a>
      ${copy}
    </div>
  </div>`;
}
