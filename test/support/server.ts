import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export { DIST, SITE } from '../../scripts/paths.mjs';

/** A page's HTML, a folder to serve under a path that ends in a slash, or a handler. */
export type Route = string | { folder: string } | RequestListener;

export interface Server {
  /** Such as `http://127.0.0.1:40123`. Each server has its own port, and so its own origin. */
  origin: string;
  /** The path of every request so far, oldest first. */
  requests: string[];
  close(): Promise<void>;
}

/**
 * Serves routes on loopback to any origin, as a CDN would, with `headers` on every response.
 * Routes are looked up for each request, so a test may add more later.
 */
export async function serve(
  routes: Record<string, Route>,
  headers: Record<string, string> = {},
): Promise<Server> {
  const requests: string[] = [];
  const always = { 'access-control-allow-origin': '*', ...headers };

  const server = createServer((request, response) => {
    const path = (request.url ?? '/').split('?')[0];
    requests.push(path);
    for (const [name, value] of Object.entries(always)) response.setHeader(name, value);

    const route = routes[path];
    if (typeof route === 'function') return route(request, response);
    if (typeof route === 'string') {
      return response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(route);
    }
    for (const [prefix, mount] of Object.entries(routes)) {
      if (typeof mount !== 'object' || !path.startsWith(prefix)) continue;
      request.url = `/${path.slice(prefix.length)}`;
      return sirv(mount.folder, { dev: true })(request, response);
    }
    // Chrome asks for an icon unbidden, and would log a 404 as the page's error.
    response.writeHead(path === '/favicon.ico' ? 204 : 404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
