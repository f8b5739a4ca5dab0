// The JSON Schemas of the files that designers write.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { DIST } from '../paths.mjs';

const { SCHEMAS } = await tsImport('../../src/restaurant/cards/schemas.ts', import.meta.url);

mkdirSync(join(DIST, 'schemas'), { recursive: true });
for (const [file, schema] of Object.entries(SCHEMAS)) {
  writeFileSync(join(DIST, 'schemas', file), `${JSON.stringify(schema, null, 2)}\n`);
}
