import { execFileSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/paths.mjs';

export function run(cwd: string, program: string, ...args: string[]): string {
  // A copy must build into its own dist/.
  const env = { ...process.env, NAPKIN_OUT: undefined };
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}
export const node = (cwd: string, ...args: string[]) => run(cwd, process.execPath, ...args);
export const npm = (cwd: string, ...args: string[]) =>
  node(cwd, process.env.npm_execpath!, ...args);

/** Copies the working tree, so that changes are tested before they are committed. */
export function copyCheckout(folder: string): void {
  const listed = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of listed.split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  }
}
