// The custom elements manifest, cut down to what a page may rely on.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { filesUnder, publicTags, ROOT } from '../paths.mjs';

const parse = (file) =>
  ts.createSourceFile(file, readFileSync(join(ROOT, file), 'utf8'), ts.ScriptTarget.Latest, true);

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#');

/** The analyzer reads src/, but the package ships dist/lib/. */
const shippedPaths = (key, value) =>
  key === 'path' || key === 'module'
    ? value.replace(/^\/?src\/(.*)\.[jt]s$/, 'dist/lib/$1.js')
    : value;

/** The module that declares a tag's class, and the entry that registers it. */
function modulesOf(tag, analyzed) {
  const hasTag = ({ tagName }) => tagName === tag;
  const module = analyzed.find(({ declarations }) => declarations.some(hasTag));
  if (!module) throw new Error(`No class in src/ has "@tag ${tag}" in its comment.`);

  const element = module.declarations.find(hasTag);
  const members = element.members?.filter(isPublic);
  // Only those from `@fires`: the analyzer takes `new CustomEvent(type)` for an event named "type".
  const events = element.events?.filter(({ description }) => description);
  const declaration = { name: element.name, module: module.path };
  return [
    {
      ...module,
      declarations: [{ ...element, members, events }],
      exports: [{ kind: 'js', name: element.name, declaration }],
    },
    {
      kind: 'javascript-module',
      path: `src/entries/tags/${tag}.ts`,
      declarations: [],
      exports: [{ kind: 'custom-element-definition', name: tag, declaration }],
    },
  ];
}

export function manifest() {
  const sources = filesUnder('src').filter((file) => file.endsWith('.ts'));
  const analyzed = create({ modules: sources.map(parse), plugins: litPlugin() });
  const modules = publicTags().flatMap((tag) => modulesOf(tag, analyzed.modules));
  return JSON.parse(
    JSON.stringify({ schemaVersion: analyzed.schemaVersion, modules }),
    shippedPaths,
  );
}
