import { refuse } from '../../../core/check.js';
import { GameError } from '../../../core/game-error.js';
import type { GameTypes } from '../../../core/rulebook.js';
import { peerOptions } from '../../../online/broker.js';
import { readRoomCode } from '../../../online/codes.js';
import { given } from '../../attributes.js';
import type { Picks } from '../../context.js';
import { MODES, type Mode, type OpenMode, type Venue } from '../../mode.js';
import { OWN_ROOM, roomKey } from '../../room-key.js';
import { Hosting, newRoom, type HostRecord } from './hosting.js';
import { forgetInvitation } from './invitation.js';
import './lobby.js';
import { onlineMessages } from './messages.js';
import type { Setting } from './party.js';
import { readRecord } from './records.js';
import { Visiting, type GuestRecord } from './visiting.js';

function checkCode<T extends GameTypes>({ voice }: Venue<T>, typed: string): string {
  const code = readRoomCode(typed);
  if (code) return code;
  throw new GameError('connection-failed', voice().words(onlineMessages)['bad-code']);
}

async function settingOf<T extends GameTypes>(venue: Venue<T>): Promise<Setting<T>> {
  const { host, table } = venue;
  const broker =
    given(host.broker) ??
    refuse('bad-option', 'For play on several devices, broker', 'set', undefined);
  const setting: Setting<T> = {
    venue,
    broker: peerOptions(broker, given(host.iceServers), document.baseURI),
    wire: await table.edition.wire(),
    key: roomKey(host),
    join: (typed, { name, deck, ready }) =>
      table.problems.attempt(() => {
        const record: GuestRecord = {
          role: 'guest',
          code: checkCode(venue, typed),
          profile: { name, deck, ready },
        };
        table.setMode();
        table.setMode(new Visiting(setting, record).begin());
      }),
    leave() {
      table.setMode();
      forgetInvitation();
      table.problems.dismiss();
      table.problems.fetching(async () => table.setMode(await goHome(setting)));
    },
  };
  return setting;
}

/** "Play a friend" on the start screen. */
export async function invite<T extends GameTypes>(venue: Venue<T>, picks: Picks): Promise<void> {
  const setting = await settingOf(venue);
  const { options } = venue.table.edition.deal(picks, venue.dealer.order.options);
  venue.table.setMode();
  venue.table.setMode(
    new Hosting(setting, newRoom({ seating: ['human', 'remote'], options })).begin(),
  );
}

/** Returns to the table that this tab was at, or else joins the room, or else hosts the page's players. */
export const room: OpenMode = async <T extends GameTypes>(
  venue: Venue<T>,
  asked: string,
): Promise<Mode | undefined> => {
  const setting = await settingOf(venue);
  const code = asked !== OWN_ROOM && checkCode(venue, asked);
  const stored = readRecord(setting.key) as HostRecord<T> | GuestRecord | undefined;
  const record = !code || stored?.code === code ? stored : undefined;

  if (record?.role === 'host') return new Hosting(setting, record).begin();
  if (record) return new Visiting(setting, record).begin();
  if (code)
    return new Visiting(setting, {
      role: 'guest',
      code,
      profile: { name: '', ready: false },
    }).begin();
  return goHome(setting);
};

/** What the page asks for when nobody has been invited. */
async function goHome<T extends GameTypes>(setting: Setting<T>): Promise<Mode | undefined> {
  const { venue } = setting;
  const { host, dealer } = venue;
  if (dealer.order.seating.includes('remote'))
    return new Hosting(setting, newRoom(dealer.order)).begin();
  if (host.storageKey) return (await MODES.storage())(venue, host.storageKey, false);
  dealer.reset();
  return undefined;
}
