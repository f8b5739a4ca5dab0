import { spawnSync } from 'node:child_process';
import { ROOT } from './paths.mjs';

/** Runs a program in the project's root. If it fails, this process ends with its status. */
export function run(program, args) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

export const runNode = (...args) => run(process.execPath, args);
