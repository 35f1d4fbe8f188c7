import { Document, readDocuments } from './documents';
import { inputName } from './files';
import { InputError, Io } from '../command';
import { isRecord } from '../../util/fields';
import { groupOf, Manifest } from '../../util/manifest';
import { textAt, valueAt } from '../../util/paths';

/** A Kubernetes object, and where it was read. */
export interface Located {
  readonly manifest: Manifest;
  /** `file:line` */
  readonly place: string;
}

/** `Kind/namespace/name`, or `Kind/name` without a namespace. */
export function titleOf({ kind, metadata }: Manifest): string {
  return [kind, metadata.namespace, metadata.name].filter(Boolean).join('/');
}

/** What makes two manifests the same object to an API server. */
export function identityOf(manifest: Manifest): string {
  return `${groupOf(manifest.apiVersion)}/${titleOf(manifest)}`;
}

function problemWith(value: unknown): string | undefined {
  if (!isRecord(value)) {
    return `it is ${Array.isArray(value) ? 'a list' : 'plain text'}`;
  }
  const named = valueAt(value, ['metadata', 'generateName']) === undefined ? ['metadata.name'] : [];
  const missing = ['apiVersion', 'kind', ...named].find((field) => {
    const text = valueAt(value, field.split('.'));
    return typeof text !== 'string' || text === '';
  });
  if (missing) {
    return `${missing} is missing or not text`;
  }
  if (typeof (valueAt(value, ['metadata', 'namespace']) ?? '') !== 'string') {
    return 'metadata.namespace is not text';
  }
  const notMap = ['labels', 'annotations'].find((field) => !isRecord(valueAt(value, ['metadata', field]) ?? {}));
  return notMap && `metadata.${notMap} is not a map`;
}

/** The API server's typed lists, such as `SecretList`, state their items' type only once. */
function typedAs(list: unknown, item: unknown): unknown {
  const kind = textAt(list, ['kind']).slice(0, -'List'.length);
  return kind && isRecord(item) && !item.kind && !item.apiVersion ? {
    ...item,
    kind,
    apiVersion: valueAt(list, ['apiVersion']),
  } : item;
}

function objectsIn({ value, place, itemPlaces }: Document): Located[] {
  const isList = textAt(value, ['kind']).endsWith('List') && isRecord(value) && 'items' in value;
  const items = isList ? (value.items ?? []) : value;
  if (Array.isArray(items)) {
    return items.flatMap(
      (item, index) => objectsIn({ value: typedAs(value, item), place: itemPlaces[index] ?? place, itemPlaces: [] }),
    );
  }
  if (textAt(value, ['apiVersion']).startsWith('kustomize.config.k8s.io/')) {
    throw new InputError(`${place}: this is a kustomization file, not manifests; give the output of "kustomize build"`);
  }
  const problem = problemWith(value);
  if (problem) {
    throw new InputError(`${place}: not a Kubernetes object: ${problem}; give the manifests that "cdk8s synth" wrote`);
  }
  return [{ manifest: value as Manifest, place }];
}

/** The objects in some documents, with lists unpacked. */
export function manifestsIn(documents: readonly Document[]): Located[] {
  return documents.flatMap(objectsIn);
}

/** The objects in a file, under a folder, or on standard input for `-`. There is at least one. */
export async function readManifests(path: string, io: Io): Promise<Located[]> {
  const objects = manifestsIn(await readDocuments(path, io));
  if (objects.length === 0) {
    throw new InputError(`${inputName(path)}: no Kubernetes objects; give the manifests that "cdk8s synth" wrote`);
  }
  return objects;
}
