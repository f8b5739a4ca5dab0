import { createServer } from 'node:http';
import sirv from 'sirv';
import { SITE } from './paths.mjs';

const server = createServer(sirv(SITE, { dev: true }));

server.on('listening', () => {
  console.log(`\nThe demo is at http://localhost:${server.address().port}/ (Ctrl+C stops it)`);
});
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  // The URL is printed, so any free port will do.
  server.listen(0, '127.0.0.1');
});
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
