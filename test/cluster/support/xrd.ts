import { KubeObject } from '../../support';

const TEXT = { type: 'string' };

function record(required: string[], optional: string[] = []) {
  return {
    type: 'object',
    required,
    properties: Object.fromEntries([...required, ...optional].map((name) => [name, TEXT])),
  };
}

const SELECTOR = {
  type: 'object',
  required: ['matchLabels'],
  properties: { matchLabels: { type: 'object', additionalProperties: TEXT } },
};

const SELECTION = {
  compositionRef: record(['name']),
  compositionSelector: SELECTOR,
  compositionRevisionRef: record(['name']),
  compositionRevisionSelector: SELECTOR,
  compositionUpdatePolicy: { type: 'string', enum: ['Automatic', 'Manual'] },
};

const COMPOSITE = {
  ...SELECTION,
  resourceRefs: { type: 'array', items: record(['apiVersion', 'kind'], ['name', 'namespace']) },
};

/** The fields that Crossplane adds to `spec`. */
const MACHINERY = {
  modern: { crossplane: { type: 'object', properties: COMPOSITE } },
  legacy: {
    ...COMPOSITE,
    claimRef: record(['apiVersion', 'kind', 'namespace', 'name']),
    writeConnectionSecretToRef: record(['name', 'namespace']),
  },
  claim: {
    ...SELECTION,
    compositeDeletePolicy: { type: 'string', enum: ['Background', 'Foreground'] },
    resourceRef: record(['apiVersion', 'kind', 'name']),
    writeConnectionSecretToRef: record(['name']),
  },
};

const CONDITIONS = { type: 'array', items: record(['type', 'status', 'reason', 'lastTransitionTime'], ['message']) };

function pick(schema: Record<string, unknown> = {}, ...fields: string[]): object {
  return Object.fromEntries(fields.map((field) => [field, schema[field]]));
}

/** Crossplane copies only these parts of an XRD's schema. A default or an `anyOf` on `spec` itself is lost. */
function schemaOf(root: any, machinery: object): object {
  const { metadata, spec, status } = root.properties;
  const kept = ['description', 'required', 'oneOf', 'x-kubernetes-validations'];
  const maxLength = Math.min(63, metadata?.properties?.name?.maxLength ?? 63);
  return {
    ...pick(root, 'description', 'x-kubernetes-validations'),
    type: 'object',
    required: ['spec'],
    properties: {
      apiVersion: TEXT,
      kind: TEXT,
      metadata: { type: 'object', properties: { name: { ...TEXT, maxLength } } },
      spec: { ...pick(spec, ...kept), type: 'object', properties: { ...spec.properties, ...machinery } },
      status: { ...pick(status, ...kept), type: 'object', properties: { ...status?.properties, conditions: CONDITIONS } },
    },
  };
}

function crdOf({ spec }: KubeObject, names: { plural: string }, scope: string, machinery: object): KubeObject {
  const versions = spec.versions.map((version: any) => ({
    ...pick(version, 'name', 'served', 'additionalPrinterColumns'),
    storage: version.referenceable,
    schema: { openAPIV3Schema: schemaOf(version.schema.openAPIV3Schema, machinery) },
    subresources: { status: {} },
  }));
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${names.plural}.${spec.group}` },
    spec: { group: spec.group, names, scope, versions },
  };
}

/** The CRDs that Crossplane makes of an XRD: the composite's, and the claim's if it offers one. */
export function crdsOf(xrd: KubeObject): KubeObject[] {
  const { names, claimNames, scope = xrd.apiVersion.endsWith('/v1') ? 'LegacyCluster' : 'Namespaced' } = xrd.spec;
  if (scope !== 'LegacyCluster') {
    return [crdOf(xrd, names, scope, MACHINERY.modern)];
  }
  const claims = claimNames ? [crdOf(xrd, claimNames, 'Namespaced', MACHINERY.claim)] : [];
  return [crdOf(xrd, names, 'Cluster', MACHINERY.legacy), ...claims];
}

/** The CRDs of every XRD among the objects. */
export function crdsIn(objects: readonly KubeObject[]): KubeObject[] {
  return objects.filter(({ kind }) => kind === 'CompositeResourceDefinition').flatMap(crdsOf);
}
