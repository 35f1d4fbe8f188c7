import { linksOf, referencesOf } from './links';
import { InputError } from '../command';
import { titleOf } from '../input/manifests';
import { Known, typeOf, valuesAt } from '../input/objects';
import { isRetained } from '../input/predicates';
import { KindInfo } from '../../model/cloud/kind';
import { isRecord } from '../../util/fields';
import { Path, textAt, valueAt } from '../../util/paths';

const WAY_ROUND = 'synthesize it once for each environment, and export each with --single-overlay';

/** Text for people, in which an old name does no harm. */
const PROSE = /^(description|tags|labels|displayName)$/;

/** A name of our making. One that the user chose, such as `orders`, may be a database's or a user's name by chance. */
const HASHED = /-[0-9a-f]{8}(-|$)/;

/** A field that holds a name in the cloud. */
export interface CloudName {
  readonly object: Known;
  readonly path: Path;
  readonly name: string;
}

/** A user's or a SQL database's name counts only inside its instance, and clients depend on it. */
function isInsideInstance({ database, references }: KindInfo, instanceTypes: ReadonlySet<string>): boolean {
  return database === undefined && references.some(({ to }) => instanceTypes.has(`${to.group}/${to.kind}`));
}

function namesAt(object: Known, paths: readonly (Path | undefined)[]): CloudName[] {
  return paths.flatMap((path) => {
    const name = path && valueAt(object.manifest, path);
    return path && typeof name === 'string' ? [{ object, path, name }] : [];
  });
}

/** Turns `external: projects/p/global/networks/x` into `name: <x's object>`, since kustomize cannot rewrite a part of a text. */
function referByName(object: Known, owners: ReadonlyMap<string, Known>): void {
  for (const { path, to } of referencesOf(object)) {
    for (const holder of valuesAt(object.manifest, path.slice(0, -1)).filter(isRecord)) {
      const cloudName = textAt(holder, ['external']).split(/[/:]/).pop();
      const target = owners.get(`${to.group}/${to.kind}/${cloudName}`);
      if (target === undefined || target.manifest.metadata.namespace !== object.manifest.metadata.namespace) {
        continue;
      }
      // The controller resolves a reference even in order to delete, so a teardown would hang once the network's object went.
      if (target.info.database === undefined && !isRetained(target.manifest, target.info)) {
        refuse(object, `must refer to its ${target.info.noun} by its name in the cloud, since that is not retained`);
      }
      delete holder.external;
      holder.name = target.manifest.metadata.name;
    }
  }
}

function textsIn(value: unknown, at: Path = []): { path: Path; text: string }[] {
  if (Array.isArray(value)) {
    return value.flatMap((item) => textsIn(item, at));
  }
  if (isRecord(value)) {
    return Object.entries(value).flatMap(([key, item]) => (PROSE.test(key) ? [] : textsIn(item, [...at, key])));
  }
  return typeof value === 'string' ? [{ path: at, text: value }] : [];
}

function refuse({ place, manifest }: Known, why: string): never {
  throw new InputError(`${place}: ${titleOf(manifest)} ${why}, so every overlay would share it; ${WAY_ROUND}`);
}

/**
 * Every field that must take an overlay's prefix and suffix, for the overlay to have cloud resources of its own.
 *
 * It rewrites references in the objects, and refuses objects whose resources no overlay could make its own.
 */
export function cloudNamesIn(objects: readonly Known[]): CloudName[] {
  const instanceTypes = new Set(objects.filter(({ info }) => info.database).map(({ info }) => typeOf(info)));
  const named = objects.filter(({ info }) => !isInsideInstance(info, instanceTypes));
  const own = named.flatMap((object) => namesAt(object, [object.info.cloudName]));
  const owners = new Map(own.map(({ object, name }) => [`${typeOf(object.info)}/${name}`, object]));
  const names = new Set(own.map(({ name }) => name));

  return [
    ...own,
    ...objects.flatMap((object) => {
      const { manifest, info } = object;
      if (info.role === 'identity') {
        refuse(object, 'trusts one service account, which no overlay may rename or move');
      }
      if (info.adopts && valueAt(manifest, info.adopts) !== undefined && info.role !== 'replaceable') {
        refuse(object, `adopts an existing ${info.noun}`);
      }
      referByName(object, owners);
      const linked = new Set(linksOf(object).map(({ reference }) => reference.path.join('.')));
      const texts = textsIn({ spec: manifest.spec, metadata: { annotations: manifest.metadata.annotations } }).filter(
        ({ path }) => !linked.has(path.join('.')),
      );
      const hashed = texts.filter(({ text }) => HASHED.test(text)).map(({ path, text }) => ({ object, path, name: text }));
      const followed = [...namesAt(object, info.database?.followerOf ?? []), ...hashed].filter(({ name }) =>
        names.has(name),
      );
      const embedded = texts.find(({ text }) => /[/:]/.test(text) && names.has(text.split(/[/:]/).pop()!));
      if (embedded) {
        refuse(object, `has another resource's name inside ${embedded.path.join('.')}`);
      }
      return [...followed, ...namesAt(object, [info.database?.finalSnapshotName])];
    }),
  ];
}
