// The package's own modules and types, with Lit and XState left as dependencies.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DIST } from '../paths.mjs';
import { runNode } from '../run.mjs';

const outDir = join(DIST, 'lib');
rmSync(outDir, { recursive: true, force: true });
runNode('node_modules/typescript/bin/tsc', '--outDir', outDir);
