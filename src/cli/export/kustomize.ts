import { dump } from 'js-yaml';
import { cloudNamesIn } from './cloud-names';
import { Files, STAMP } from './folder';
import { Link, linksOf, targetOf } from './links';
import { LOCAL_CONFIG, namespaceGuard } from './namespace-guard';
import { serverLabelsIn } from './servers';
import { hasUsersPod, LOCK_JOB_NAME, usersReferences } from './users';
import { writerReferences } from './writer';
import { InputError } from '../command';
import { dataReferences } from '../input/data';
import { isWriter } from '../input/describe';
import { identityOf, titleOf } from '../input/manifests';
import { Described, isKnown, OWNER_KINDS, typeOf, valuesAt } from '../input/objects';
import { WRITE_SCHEMA } from '../input/yaml-schema';
import { claimApiOf } from '../../claims/api';
import { STORE_LABEL } from '../../database/secret/secret-store';
import { reference, Reference } from '../../model/cloud/kind';
import { ownerLabel, STATED_PREFIX } from '../../model/metadata';
import { DEFAULTS } from '../../model/plan/request';
import { isRecord } from '../../util/fields';
import { groupBy } from '../../util/group';
import { groupOf, Manifest, PREFIX } from '../../util/manifest';
import { sha256 } from '../../util/names';
import { Path, textAt } from '../../util/paths';

interface FieldSpec {
  readonly group?: string;
  readonly kind: string;
  readonly path: string;
}

/** An object that exists only during the build. An overlay renames it, and so every field that refers to it. */
const ANCHOR = { group: PREFIX, kind: 'Name' };

/** Where an owner's name is a label: on the object, and where a user selects its instance. */
const OWNER_LABELS = [['metadata', 'labels'], ['spec', 'forProvider', 'instanceSelector', 'matchLabels']];

const ROLE = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'Role' };

const PROVIDER_SECRET = reference('spec.writeConnectionSecretToRef.name', '', 'Secret');

function fieldSpec({ apiVersion, kind }: { apiVersion: string; kind: string }, path: Path): FieldSpec {
  return { group: groupOf(apiVersion) || undefined, kind, path: path.map((step) => step.replaceAll('/', '\\/')).join('/') };
}

function unique<T>(items: readonly T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function yamlFile(about: string, documents: readonly object[]): string {
  const texts = documents.map(
    (document) => dump(document, { schema: WRITE_SCHEMA, noRefs: true, lineWidth: -1, skipInvalid: true }),
  );
  return `# ${STAMP}\n# ${about}\n${texts.join('---\n')}`;
}

/** What kustomize must be told, gathered object by object. */
class Configuration {
  public readonly locals: object[] = [];
  private readonly names: { to: Reference['to']; from: FieldSpec }[] = [];
  private readonly namespaces: FieldSpec[] = [];

  public refer(from: { apiVersion: string; kind: string }, { path, to }: Reference): void {
    this.names.push({ to, from: fieldSpec(from, path) });
  }

  /** Declares an object that the build lacks, so that its name follows the overlay like any other. */
  public declare({ group, kind }: Reference['to'], name: string, namespace: string | undefined): void {
    this.locals.push({
      apiVersion: group ? `${group}/v1` : 'v1',
      kind,
      metadata: { name, namespace, annotations: LOCAL_CONFIG },
    });
  }

  /** Makes a field that names no object take the overlay's prefix and suffix. */
  public follow(manifest: Manifest, path: Path, name = textAt(manifest, path)): void {
    this.declare(ANCHOR, name, manifest.metadata.namespace);
    this.refer(manifest, { path, to: ANCHOR });
  }

  public move(spec: FieldSpec): void {
    this.namespaces.push(spec);
  }

  public document(more: readonly object[]): object {
    const nameReference = [...groupBy(unique(this.names), ({ to }) => `${to.group}/${to.kind}`).values()].map((entries) => {
      const { group, kind } = entries[0].to;
      // With its version, the entry for Secrets merges with kustomize's own.
      return { ...(group ? { group } : { version: 'v1' }), kind, fieldSpecs: entries.map(({ from }) => from) };
    });
    return { nameReference: [...nameReference, ...more], namespace: unique(this.namespaces) };
  }
}

/** A namespace beside a name moves with the overlay, unless it is another than the object's own. */
function moveNamespaces(objects: readonly Described[], present: ReadonlySet<string>, configuration: Configuration): void {
  const stated = objects.flatMap((object) =>
    linksOf(object)
      .filter(({ holder }) => 'namespace' in holder)
      .map((link) => {
        const spec = fieldSpec(object.manifest, [...link.reference.path.slice(0, -1), 'namespace']);
        return { object, link, spec, foreign: link.namespace !== object.manifest.metadata.namespace };
      }),
  );
  for (const links of groupBy(stated, ({ spec }) => JSON.stringify(spec)).values()) {
    const moves = links.some(({ foreign }) => !foreign);
    const stuck = links.find(({ foreign, link }) => foreign && (moves || present.has(targetOf(link))));
    if (stuck) {
      const {
        object: { place, manifest },
        link: { name, namespace },
      } = stuck;
      throw new InputError(
        `${place}: ${titleOf(manifest)} refers to ${name} in the namespace ${namespace}, which kustomize cannot follow here; ` +
        'export the shared objects separately from those that use them, or put all in one namespace',
      );
    }
    if (moves) {
      configuration.move(links[0].spec);
    }
  }
}

/** Whether the object has the Secret made for it. One that the user brings keeps its name. */
function makesSecret({ manifest }: Described, { reference: { to } }: Link): boolean {
  return (
    to.kind === 'Secret' && (typeOf(manifest) === 'external-secrets.io/ExternalSecret' || claimApiOf(manifest) !== undefined)
  );
}

/**
 * A claim's Secret is named in it, since workloads name it too and kustomize can follow only what is written. No annotation
 * repeats a field of the spec, since an overlay that patches the field would make the object look failed.
 */
function editableCopy(manifest: Manifest): Manifest {
  const named =
    claimApiOf(manifest) && isRecord(manifest.spec)
      ? {
          ...manifest,
          spec: { ...manifest.spec, secretName: manifest.spec.secretName ?? manifest.metadata.name + DEFAULTS.secretSuffix },
        }
      : manifest;
  return JSON.parse(JSON.stringify(named, (key, value: unknown) => (key.startsWith(STATED_PREFIX) ? undefined : value)));
}

/** The keys that Secrets are copied to. Overlays that shared one would overwrite each other's copy. */
function storeKeysIn(objects: readonly Described[]): { object: Described; path: Path; name: string }[] {
  const path = ['spec', 'data', 'match', 'remoteRef', 'remoteKey'];
  return objects
    .filter(({ manifest }) => manifest.metadata.labels?.[STORE_LABEL] === 'push')
    .flatMap((object) => valuesAt(object.manifest, path).map((key) => ({ object, path, name: String(key) })));
}

/** @param singleOverlay whether the cloud's names stay as they are */
export function kustomizeBase(input: readonly Described[], singleOverlay: boolean): Files {
  const objects = input.map((object) => ({ ...object, manifest: editableCopy(object.manifest) }));
  const known = objects.filter(isKnown);
  const present = new Set(objects.map(({ manifest }) => identityOf(manifest)));
  const configuration = new Configuration();

  const cloudNames = singleOverlay ? [] : [...cloudNamesIn(known), ...storeKeysIn(objects)];
  [...cloudNames, ...serverLabelsIn(objects)].forEach(({ object, path, name }) =>
    configuration.follow(object.manifest, path, name),
  );
  moveNamespaces(objects, present, configuration);
  for (const object of objects) {
    const { manifest } = object;
    for (const link of linksOf(object)) {
      configuration.refer(manifest, link.reference);
      if (makesSecret(object, link) && !present.has(targetOf(link))) {
        configuration.declare(link.reference.to, link.name, link.namespace);
      }
    }
    // Two overlays in one namespace must not share the Secret that a Crossplane provider writes.
    if (textAt(manifest, PROVIDER_SECRET.path)) {
      configuration.declare(PROVIDER_SECRET.to, textAt(manifest, PROVIDER_SECRET.path), manifest.metadata.namespace);
      configuration.refer(manifest, PROVIDER_SECRET);
    }
    OWNER_KINDS.flatMap((kind) => OWNER_LABELS.map((labels) => [...labels, ownerLabel(kind)]))
      .filter((label) => textAt(manifest, label))
      .forEach((label) => configuration.follow(manifest, label));
    if (isWriter(object)) {
      configuration.refer(ROLE, { path: ['rules', 'resourceNames'], to: { group: 'batch', kind: 'Job' } });
    }
    for (const ref of isWriter(object) ? writerReferences(object) : []) {
      configuration.refer(manifest, ref);
      configuration.refer(ROLE, { path: ['rules', 'resourceNames'], to: ref.to });
    }
    for (const { namespacePath, ...ref } of hasUsersPod(object) ? usersReferences(object) : dataReferences(manifest)) {
      if (ref.to === LOCK_JOB_NAME) {
        configuration.declare(ref.to, textAt(manifest, ref.path), manifest.metadata.namespace);
      }
      if (['batch', 'apps', LOCK_JOB_NAME.group].includes(ref.to.group)) {
        configuration.refer(ROLE, { path: ['rules', 'resourceNames'], to: ref.to });
      }
      // kustomize follows a name only within a namespace.
      if (namespacePath) {
        configuration.follow(manifest, ref.path);
        configuration.move(fieldSpec(manifest, namespacePath));
      } else {
        configuration.refer(manifest, ref);
      }
    }
  }

  const guard = cloudNames.length > 0 ? namespaceGuard(sha256(cloudNames[0].name).slice(0, 8)) : undefined;
  const kustomization = {
    apiVersion: 'kustomize.config.k8s.io/v1beta1',
    kind: 'Kustomization',
    resources: ['resources.yaml', 'names.yaml'],
    configurations: ['references.yaml'],
    patches: guard?.patches,
  };
  return {
    'resources.yaml': yamlFile(
      'The objects.',
      objects.map(({ manifest }) => manifest),
    ),
    'names.yaml': yamlFile('Never delivered: these carry names through an overlay.', [
      ...unique(configuration.locals),
      ...(guard?.objects ?? []),
    ]),
    'references.yaml': yamlFile('The fields that hold names.', [configuration.document(guard ? [guard.nameReference] : [])]),
    'kustomization.yaml': yamlFile('A base: change it in an overlay.', [kustomization]),
  };
}
