// The demo as static files that any web server can host.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { DIST, filesUnder, ROOT, SITE } from '../paths.mjs';
import { BOT_LEVELS, GAMES } from '../sources.mjs';
import { withMasthead } from './navigation.mjs';

const read = (file) => readFileSync(join(ROOT, file), 'utf8');

rmSync(SITE, { recursive: true, force: true });
cpSync(join(ROOT, 'demo'), SITE, { recursive: true });
cpSync(DIST, join(SITE, 'dist'), { recursive: true, filter: (path) => path !== join(DIST, 'lib') });

for (const file of filesUnder('demo').filter((file) => file.endsWith('.html'))) {
  const page = posix.relative('demo', file);
  writeFileSync(join(SITE, page), withMasthead(read(file), page));
}

// So that a new game, bot or version reaches the embed builder by itself.
const { name, version } = JSON.parse(read('package.json'));
const catalog = { release: `${name}@${version}`, games: GAMES, levels: BOT_LEVELS };
writeFileSync(join(SITE, 'builder/catalog.js'), `export default ${JSON.stringify(catalog)};\n`);
