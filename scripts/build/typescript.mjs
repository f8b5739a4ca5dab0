import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../paths.mjs';

/**
 * A Rollup plugin that strips types without checking them. The stock plugins either check the
 * whole program on every build, or copy the decorator helper into every element's module.
 */
export function typescript() {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const compilerOptions = { ...config.compilerOptions, module: 'esnext', importHelpers: true };
  return {
    name: 'typescript',
    transform(source, fileName) {
      if (!fileName.endsWith('.ts')) return null;
      return ts.transpileModule(source, { fileName, compilerOptions }).outputText;
    },
  };
}
