import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Assembly, loadAssemblyFromPath, Type } from '@jsii/spec';

export const ROOT = join(__dirname, '..');

/** jsii's description of the public API, as the last `npm run compile` left it. */
export function loadAssembly(): Assembly {
  return loadAssemblyFromPath(ROOT, false);
}

/** The types that we wrote, as opposed to those generated from CRDs. */
export function ownTypes(assembly: Assembly): Type[] {
  return Object.values(assembly.types ?? {}).filter(type => !type.locationInModule?.filename.startsWith('imports/'));
}

/** Writes an assembly as a package that jsii's tools can load. It lies in the clone, so that its dependencies resolve. */
export function writePackage(name: string, assembly: Assembly): string {
  const folder = join(ROOT, '.cache', 'assemblies', name);
  const manifest = { name: assembly.name, version: assembly.version, jsii: {}, peerDependencies: assembly.dependencies };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  writeFileSync(join(folder, '.jsii'), JSON.stringify(assembly));
  return folder;
}
