// The demo as static files that any web server can host.
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST, ROOT, SITE } from '../paths.mjs';

rmSync(SITE, { recursive: true, force: true });
cpSync(join(ROOT, 'demo'), SITE, { recursive: true });
cpSync(DIST, join(SITE, 'dist'), { recursive: true, filter: (path) => path !== join(DIST, 'lib') });
