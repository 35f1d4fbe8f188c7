// What stands in for src/index.ts: a getter for each export, which loads its module.
import { Type, TypeKind } from '@jsii/spec';
import { loadAssembly } from './assembly';
import { requirePath } from './module-graph';

const values = Object.values(loadAssembly().types ?? {}).filter(type => type.kind !== TypeKind.Interface);
const topLevel = values.filter(type => !type.namespace);
const namespaces = [...new Set(values.flatMap(type => type.namespace ?? []))];

/** A statement that gives an object a getter for each of some types of one module. */
function getters(object: string, types: Type[]): string {
  const file = requirePath('src/index.js', types[0].locationInModule!.filename);
  return `lazy(${object}, '${types.map(type => type.name).join(' ')}', () => require('${file}'))`;
}

const LAZY = `'use strict';
function lazy(object, names, load) {
  for (const name of names.split(' ')) {
    Object.defineProperty(object, name, { enumerable: true, configurable: true, get: () => load()[name] });
  }
  return object;
}`;

/** Importing from an ES module reads every export, so a namespace's members are lazy too. */
export const LAZY_NAMESPACES = `${LAZY}
${namespaces.map(name => `exports.${name} = ${getters('{}', values.filter(type => type.namespace === name))}`).join(';\n')};
`;

export const LAZY_INDEX = `${LAZY}
Object.defineProperty(exports, '__esModule', { value: true });
${topLevel.map(type => getters('exports', [type])).join(';\n')};
lazy(exports, '${namespaces.join(' ')}', () => require('./namespaces.js'));
// Never runs: Node.js reads the names for ES modules off this text.
0 && (module.exports = { ${[...topLevel.map(type => type.name), ...namespaces].join(', ')} });
`;
