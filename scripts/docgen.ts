// Writes API.md with jsii-docgen, from an assembly without the generated classes: their fields are their CRDs' to explain.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadAssemblyFromPath } from '@jsii/spec';
import { Documentation, Language } from 'jsii-docgen';
import { loadAssembly, ownTypes, ROOT, writePackage } from './assembly';

async function main(): Promise<void> {
  const assembly = loadAssembly();
  const types = Object.fromEntries(ownTypes(assembly).map(type => [type.fqn, type]));
  const folder = writePackage('docgen', { ...assembly, types, submodules: {} });
  for (const peer of Object.keys(assembly.dependencies ?? {})) {
    writePackage(`docgen/${peer}`, loadAssemblyFromPath(join(ROOT, 'node_modules', peer), false));
  }

  const documentation = await Documentation.forProject(folder, { assembliesDir: folder });
  const markdown = await documentation.toMarkdown({ language: Language.TYPESCRIPT, readme: false });
  writeFileSync(join(ROOT, 'API.md'), markdown.render());
}

void main();
