import { actionsOnlyIn, awsRights, canonical, gcpRights, listOf, Rights } from './rights';
import { isRecord } from '../plan/fields';

export interface TemplateChange {
  /**
   * - `destructive`: an identity, a binding or the boundary is deleted or replaced.
   * - `risky`: a controller or workload may stop working, or may do more than before.
   * - `safe`: nothing that works stops working.
   */
  readonly severity: 'destructive' | 'risky' | 'safe';
  /** `AWS::IAM::Role/AckRdsRole` or `google_service_account/cnrm_shop`. */
  readonly resource: string;
  /** A word or a property's name that tells this change from the resource's others. */
  readonly change: string;
  readonly message: string;
}

type Properties = Readonly<Record<string, unknown>>;

/** What a type of resource means. */
interface Meaning {
  readonly noun: string;
  /** What follows when it goes; absent if nothing does. */
  readonly loss?: string;
  /** The properties whose change replaces it. */
  readonly identity: readonly string[];
  /** The properties whose change is harmless. Any other is risky. */
  readonly harmless?: readonly string[];
  readonly rights?: { readonly property: string; read(value: unknown): Rights };
}

const CONTROLLER_STOPS = 'its controller can no longer manage or repair anything';

const BINDING: Meaning = {
  noun: 'IAM binding',
  loss: 'its member loses that role',
  identity: ['project', 'bucket', 'service_account_id', 'role', 'member', 'condition'],
  harmless: ['depends_on'],
};

const MEANINGS = new Map<string, Meaning>(Object.entries({
  'AWS::IAM::Role': {
    noun: 'role',
    loss: CONTROLLER_STOPS,
    identity: ['RoleName', 'Path'],
    harmless: ['Description', 'Tags'],
    rights: {
      property: 'Policies',
      read: (value: unknown) => awsRights(listOf(value).filter(isRecord).map((it) => it.PolicyDocument)),
    },
  },
  'AWS::IAM::ManagedPolicy': {
    noun: 'permissions boundary',
    loss: 'every workload\'s role depends on it',
    identity: ['ManagedPolicyName', 'Path', 'Description'],
    rights: { property: 'PolicyDocument', read: (value: unknown) => awsRights([value]) },
  },
  'AWS::EKS::PodIdentityAssociation': {
    noun: 'Pod Identity association',
    loss: 'its controller\'s pods lose their credentials',
    identity: ['ClusterName', 'Namespace', 'ServiceAccount'],
  },
  google_project_service: { noun: 'API', identity: ['project', 'service'] },
  google_project_iam_custom_role: {
    noun: 'custom role',
    loss: 'every controller loses its permissions',
    identity: ['project', 'role_id'],
    harmless: ['title', 'description', 'depends_on'],
    rights: { property: 'permissions', read: gcpRights },
  },
  google_service_account: {
    noun: 'service account',
    loss: CONTROLLER_STOPS,
    identity: ['project', 'account_id'],
    harmless: ['display_name', 'description', 'depends_on'],
  },
  google_service_account_iam_member: BINDING,
  google_project_iam_member: BINDING,
  google_storage_bucket_iam_member: BINDING,
}));

/** For a resource that someone added to the template by hand. */
const UNKNOWN: Meaning = { noun: 'resource', loss: 'whatever depends on it stops working', identity: [] };

function cloudOf(document: unknown): 'aws' | 'gcp' | undefined {
  if (!isRecord(document) || 'kind' in document) {
    return undefined;
  }
  if (isRecord(document.Resources)) {
    return 'aws';
  }
  return isRecord(document.resource) && isRecord(document.resource.google_service_account) ? 'gcp' : undefined;
}

/** Whether a parsed document is what `bootstrap` prints. */
export function isBootstrapTemplate(document: unknown): boolean {
  return cloudOf(document) !== undefined;
}

function records(value: unknown): [string, Properties][] {
  return Object.entries(isRecord(value) ? value : {}).map(([key, inner]) => [key, isRecord(inner) ? inner : {}]);
}

/** A template's resources by `<type>/<name>`. Attributes such as `Condition` count as properties. */
function resourcesOf(document: unknown): Map<string, Properties> {
  const { Resources, resource } = isRecord(document) ? document : {} as Properties;
  const resources = new Map<string, Properties>();
  for (const [id, { Type, Properties: properties, ...attributes }] of records(Resources)) {
    resources.set(`${String(Type)}/${id}`, { ...attributes, ...(isRecord(properties) && properties) });
  }
  for (const [type, blocks] of records(resource)) {
    records(blocks).forEach(([name, block]) => resources.set(`${type}/${name}`, block));
  }
  return resources;
}

type Change = Omit<TemplateChange, 'resource'>;

function rightsChanges(noun: string, before: Rights, after: Rights): Change[] {
  const kinds: [string, string, string[]][] = [
    ['rights-lost', 'no longer allows, or allows on other terms', actionsOnlyIn(before, after, false)],
    ['denials-lifted', 'no longer denies, or denies on other terms', actionsOnlyIn(before, after, true)],
    ['denials-added', 'newly denies', actionsOnlyIn(after, before, true)],
    // Wider rights break nothing, but they are what an administrator is there to approve.
    ['rights-gained', 'newly allows, or allows more widely', actionsOnlyIn(after, before, false)],
  ];
  return kinds
    .filter(([, , actions]) => actions.length > 0)
    .map(([change, words, actions]) => ({ severity: 'risky', change, message: `the ${noun} ${words}: ${actions.join(', ')}` }));
}

function propertyChanges(meaning: Meaning, property: string, before: unknown, after: unknown): Change[] {
  const { noun, loss, identity, harmless, rights } = meaning;
  if (canonical(before) === canonical(after)) {
    return [];
  }
  if (property === rights?.property) {
    return rightsChanges(noun, rights.read(before), rights.read(after));
  }
  if (property === 'AssumeRolePolicyDocument') {
    return [{ severity: 'risky', change: 'trust', message: 'who may use the role changes, which can lock its pods out' }];
  }
  const message = `${property} changes from ${canonical(before)} to ${canonical(after)}`;
  if (identity.includes(property) && loss !== undefined) {
    return [{ severity: 'destructive', change: property, message: `${message}, which deletes the ${noun} and makes another` }];
  }
  return [{ severity: harmless?.includes(property) ? 'safe' : 'risky', change: property, message }];
}

function resourceChanges(meaning: Meaning, before: Properties | undefined, after: Properties | undefined): Change[] {
  const { noun, loss } = meaning;
  if (before === undefined) {
    return [{ severity: 'safe', change: 'added', message: `a new ${noun} is set up` }];
  }
  if (after === undefined) {
    return loss === undefined && before.disable_on_destroy === false
      ? [{ severity: 'safe', change: 'removed', message: `the ${noun} leaves the module and stays enabled` }]
      : [{ severity: 'destructive', change: 'removed', message: `the ${noun} is deleted: ${loss ?? UNKNOWN.loss}` }];
  }
  const properties = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...properties].flatMap((property) => propertyChanges(meaning, property, before[property], after[property]));
}

/** What applying one bootstrap template over another does. Throws unless they are of one cloud. */
export function compareTemplates(before: unknown, after: unknown): TemplateChange[] {
  if (cloudOf(before) === undefined || cloudOf(before) !== cloudOf(after)) {
    throw new Error('compare two outputs of "bootstrap aws" or two of "bootstrap gcp"');
  }
  const [old, current] = [resourcesOf(before), resourcesOf(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((resource) => {
    const meaning = MEANINGS.get(resource.split('/')[0]) ?? UNKNOWN;
    return resourceChanges(meaning, old.get(resource), current.get(resource)).map((change) => ({ resource, ...change }));
  });
}
