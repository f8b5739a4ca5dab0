import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { DIST } from './server.js';

export const COMMAND = join(DIST, 'lib/entries/cli/main.js');

/** Runs the built command. The promise has the process as `child`. */
export function napkinGames(args: string[], cwd?: string) {
  let child;
  const finished = new Promise((resolve) => {
    child = execFile(process.execPath, [COMMAND, ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
  return Object.assign(finished, { child });
}
