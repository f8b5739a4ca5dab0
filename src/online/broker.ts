import type { Peer, PeerOptions } from 'peerjs';
import { refuse } from '../core/check.js';
import { isList, isRecord } from '../core/json.js';
import { newToken } from './codes.js';
import type { Channel } from './line.js';

export type Fault = 'no-broker' | 'no-room' | 'network-blocks';

const BROKER_MS = 10_000;
const CONNECT_MS = 20_000;

const peerIdOf = (code: string): string => `napkin-${code}`;

function readIceServers(given: unknown): RTCIceServer[] {
  let servers = given;
  try {
    if (typeof given === 'string') servers = JSON.parse(given);
  } catch {
    // Refused below, with what is expected.
  }
  if (isList(servers) && servers.every((server) => isRecord(server) && server.urls))
    return servers as RTCIceServer[];
  return refuse('bad-option', 'ice-servers', 'a JSON list of { urls } objects', given);
}

/** PeerJS's own broker, STUN and TURN servers are used only for `broker="public"`. */
export function peerOptions(broker: string, iceServers: unknown, base: string): PeerOptions {
  const config = { iceServers: readIceServers(iceServers ?? []) };
  if (broker === 'public') return iceServers ? { config } : {};
  const url = URL.canParse(broker, base) && new URL(broker, base);
  if (!url || !/^(http|ws)s?:$/.test(url.protocol)) {
    return refuse('bad-option', 'broker', 'the URL of a PeerServer, or "public"', broker);
  }
  const secure = url.protocol.endsWith('s:');
  const key = url.searchParams.get('key') ?? 'peerjs';
  return {
    host: url.hostname,
    port: +url.port || (secure ? 443 : 80),
    path: url.pathname,
    secure,
    key,
    config,
  };
}

/** Gives a peer that the broker knows by `id`, until `signal` aborts. */
async function register(
  id: string,
  options: PeerOptions,
  signal: AbortSignal,
): Promise<Peer | Fault> {
  const { Peer } = await import('peerjs');
  if (signal.aborted) return 'no-broker';
  const peer = new Peer(id, options);
  // After a moment, so that a goodbye gets through.
  signal.addEventListener('abort', () => setTimeout(() => peer.destroy(), 600));
  const outcome = await new Promise<Peer | Fault>((resolve) => {
    peer.once('open', () => resolve(peer));
    peer.once('error', ({ type }) =>
      resolve(type === 'browser-incompatible' ? 'network-blocks' : 'no-broker'),
    );
    setTimeout(() => resolve('no-broker'), BROKER_MS);
  });
  if (outcome !== peer) peer.destroy();
  return outcome;
}

/** Opens a room. `options.token` lets a host that has reloaded take its id back at once. */
export async function listen(
  code: string,
  options: PeerOptions,
  signal: AbortSignal,
  admit: (channel: Channel) => void,
): Promise<Fault | undefined> {
  const peer = await register(peerIdOf(code), options, signal);
  if (typeof peer === 'string') return peer;
  peer.on('connection', (connection) => {
    // Any other encoding would be unpacked before its size could be checked.
    if (connection.serialization === 'raw')
      connection.once('open', () => signal.aborted || admit(connection));
    else connection.close();
  });
  // Guests who are connected need no broker, but one who drops will.
  peer.on('disconnected', () =>
    setTimeout(
      () => !signal.aborted && peer.disconnected && !peer.destroyed && peer.reconnect(),
      3000,
    ),
  );
  return undefined;
}

export async function dial(
  code: string,
  options: PeerOptions,
  signal: AbortSignal,
): Promise<Channel | Fault> {
  const peer = await register(`napkin-guest-${newToken()}`, options, signal);
  if (typeof peer === 'string') return peer;
  return new Promise((resolve) => {
    peer.once('error', ({ type }) =>
      resolve(
        type === 'peer-unavailable'
          ? 'no-room'
          : type === 'webrtc'
            ? 'network-blocks'
            : 'no-broker',
      ),
    );
    const connection = peer.connect(peerIdOf(code), { serialization: 'raw', reliable: true });
    connection.once('open', () => resolve(connection));
    connection.once('error', () => resolve('network-blocks'));
    setTimeout(() => resolve('network-blocks'), CONNECT_MS);
  });
}
