import { OFFERING_LOST } from './platform/composition';
import { GRAPH_TYPE } from './platform/graph';
import { keepFindings } from './resources';
import { fieldRule, UNJUDGED } from '../field-rule';
import { danger, ChangeFinding, note, unknown } from '../finding';
import { indexed, Output } from '../output';
import { DiffRule } from '../rule';
import { COMPOSITION, DEFINITION, Described, isKnown, typeOf, valuesAt } from '../../input/objects';
import { isKept } from '../../input/predicates';
import { groupOf, PREFIX } from '../../../util/manifest';
import { path } from '../../../util/paths';

/** What the loss of each of a platform's objects does. */
const PLATFORM_LOSSES = new Map([
  [DEFINITION, 'deleting the XRD deletes every claim, and with each claim its database or its password'],
  [COMPOSITION, OFFERING_LOST],
  [GRAPH_TYPE, 'without it, no claim is created, updated or repaired, and deleting a claim hangs'],
]);

/** The kinds whose objects of ours only run our pods, or serve the making of a password. */
const HOLD_NOTHING = /^(batch\/(Cron)?Job|\/(ServiceAccount|ConfigMap)|generators\.external-secrets\.io\/Password)$/;

/** What the databases of an output rest on, beside their own objects. */
const foundationsOf = indexed(({ all }) => {
  const known = all.filter(isKnown);
  const ours = all.filter(({ owner }) => owner !== undefined).map(({ manifest }) => manifest);
  return {
    namespaces: new Set(known.map(({ manifest }) => manifest.metadata.namespace)),
    definitions: new Set(known.map(({ info }) => `${info.plural}.${groupOf(info.apiVersion)}`)),
    functions: new Set(valuesAt(ours, path('spec.pipeline.functionRef.name'))),
  };
});

/** Undefined where the object is none of our business. */
function removalFinding({ manifest, owner }: Described, before: Output): ChangeFinding | undefined {
  const { namespaces, definitions, functions } = foundationsOf(before);
  const type = typeOf(manifest);
  const { name = '' } = manifest.metadata;
  const loss = owner && PLATFORM_LOSSES.get(type);
  if (loss) {
    return danger('removed', loss);
  }
  if (type === 'pkg.crossplane.io/Function' ? functions.has(name) : name.startsWith(`${PREFIX}:`)) {
    return danger('removed', 'the platform needs it to compose claims');
  }
  if (type === '/Namespace' && namespaces.has(name)) {
    return danger('removed', 'deleting the namespace deletes every database object and Secret in it');
  }
  if (type === 'apiextensions.k8s.io/CustomResourceDefinition' && definitions.has(name)) {
    return danger('removed', 'deleting the CRD deletes every object of its kind');
  }
  if (owner === undefined) {
    return undefined;
  }
  if (type === '/Secret') {
    const fate = isKept(manifest) ? 'stays in the cluster, but Git no longer manages it' : 'is deleted, with any password in it';
    return danger('removed', `the Secret ${fate}`);
  }
  return HOLD_NOTHING.test(type)
    ? { ...note('removed', 'it is removed; nothing changes in the cloud'), follows: ['removed'] }
    : unknown('removed', `${UNJUDGED}: it is removed`);
}

const TYPE = path('type');

/** The objects that are not a backend's. */
export const coreKinds: DiffRule = {
  defaults: ({ manifest }) => (typeOf(manifest) === '/Secret' ? [[TYPE, 'Opaque']] : []),

  removed(object, { before }) {
    const finding = removalFinding(object, before);
    return finding && [finding];
  },

  edited: (edit, { info, owner }) => (info || owner === undefined ? [] : keepFindings(edit)),

  fields: ({ after }) =>
    typeOf(after) === '/Secret'
      ? [fieldRule(
          'danger',
          'type',
          [TYPE],
          'the API server refuses this edit, and a recreated Secret would not have the password',
        )]
      : [],
};
