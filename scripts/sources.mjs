// What the build needs to know from the TypeScript sources, which Node 20 cannot import unaided.
import { tsImport } from 'tsx/esm/api';

const read = (file) => tsImport(`../src/${file}`, import.meta.url);

/** The list of games as plain data. */
export const GAMES = (await read('entries/games.ts')).GAMES.map(({ id, tag, title }) => ({
  id,
  tag,
  title,
}));

export const { BOT_LEVELS } = await read('core/bot.ts');
