import { readFileSync } from 'node:fs';

/** Golden files are what users have stored. They are added to, and never changed. */
export const readGolden = (name) =>
  readFileSync(new URL(`../golden/${name}`, import.meta.url), 'utf8');
