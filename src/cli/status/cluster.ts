import { Kubectl } from './kubectl';
import { POOLER_KIND } from './pooler';
import { InputError } from '../command';
import { STORE_KINDS } from '../../database/secret/store-kinds';
import { builtInKinds, customKinds, platformKinds } from '../../gitops/kinds';
import { USERS_LABEL } from '../../jobs/users/job';
import { APPLIED_ANNOTATION, REVISION_ANNOTATION } from '../../jobs/users/script/config';
import { KindInfo } from '../../model/cloud/kind';
import { ownerLabel } from '../../model/metadata';
import { groupOf, Manifest, Metadata } from '../../util/manifest';
import { NAME } from '../../util/names';

export interface LiveObject extends Manifest {
  readonly metadata: Metadata & { readonly creationTimestamp?: string; readonly deletionTimestamp?: string };
}

/** All that we learn of a Secret. */
export interface SecretOutline {
  readonly namespace: string;
  readonly name: string;
  /** The database that it is labelled with, if it is one of ours. */
  readonly database?: string;
  readonly keys: readonly string[];
  /** On a users Job's state Secret: the users that were applied, and those that the database has. */
  readonly revision?: string;
  readonly applied?: string;
}

/** A key of a Secret without which a pod cannot start. */
export interface KeyInUse {
  readonly namespace: string;
  readonly pod: string;
  readonly secretName: string;
  readonly key: string;
}

export interface Catalog {
  readonly kinds: readonly KindInfo[];
  readonly claims: readonly KindInfo[];
  /** The kinds of the External Secrets Operator, where it is installed. */
  readonly stores?: readonly KindInfo[];
}

export interface Snapshot {
  /** The kinds that were read in full, so that an object of them which is not here does not exist. */
  readonly catalog: Catalog;
  readonly objects: readonly LiveObject[];
  readonly jobs: readonly LiveObject[];
  /** Our pods, among which are those of the databases that run in the cluster. */
  readonly pods?: readonly LiveObject[];
  /** The Roles of our Jobs. */
  readonly roles?: readonly LiveObject[];
  /** The Events that say why a Job's pod was not admitted. */
  readonly refusals?: readonly LiveObject[];
  readonly lastLogLines?: ReadonlyMap<LiveObject, string>;
  readonly keysInUse?: readonly KeyInUse[];
  /** Undefined without the right to list them. */
  readonly secrets?: readonly SecretOutline[];
  /** What the user may not list. */
  readonly forbidden: readonly string[];
}

/** The CronJob of `rotateEvery`. Its verdict is `rotationVerdict`'s. */
export const ROTATION_KIND: KindInfo = {
  ...POOLER_KIND,
  apiVersion: 'batch/v1',
  kind: 'CronJob',
  plural: 'cronjobs',
  noun: 'rotation',
  onlyLabelled: USERS_LABEL,
  health: [],
};

/** They only help to tell which Job counts, so nobody is told of lacking the right to list them. */
const ROLES = 'roles.rbac.authorization.k8s.io';

/** For more names than this, one list of everything is quicker than a request for each. */
const MAX_SELECTED_NAMES = 10;

const DATABASE_LABEL = ownerLabel('database');

/** Has kubectl print a Secret's key names and none of its values. No field here can hold a space. */
const SECRET_OUTLINE = '{{range .items}}{{.metadata.namespace}} {{.metadata.name}} '
  + `{{with .metadata.labels}}{{with index . "${DATABASE_LABEL}"}}{{.}}{{end}}{{end}}`
  + '{{range $key, $value := .data}}{{if $value}} {{$key}}{{end}}{{end}}'
  + `{{with .metadata.annotations}}{{with index . "${REVISION_ANNOTATION}"}} revision={{urlquery .}}{{end}}`
  + `{{with index . "${APPLIED_ANNOTATION}"}} applied={{urlquery .}}{{end}}{{end}}{{"\\n"}}{{end}}`;

/** Leaves out the types of Secret that are many or large, and never a database's. */
export const MAY_HOLD_PASSWORD = '--field-selector=' + [
  'helm.sh/release.v1',
  'kubernetes.io/service-account-token',
  'kubernetes.io/tls',
]
  .map((type) => `type!=${type}`)
  .join(',');

export function resourceOf({ plural, apiVersion }: KindInfo): string {
  return `${plural}.${groupOf(apiVersion)}`;
}

/** Our kinds that the cluster serves. Claims are known by their plural, in whatever group. */
export async function discover(kubectl: Kubectl): Promise<Catalog> {
  // One broken aggregated API makes kubectl fail, but it still lists the rest.
  const { stdout, errors } = await kubectl('api-resources', '--namespaced=true', '--output=name');
  const served = new Set(stdout.split(/\r?\n/).filter(Boolean));
  if (served.size === 0) {
    throw new InputError(`kubectl cannot read the cluster: ${errors.join('; ')}`);
  }
  const groups = new Set([...served].filter((name) => name.includes('.')).map((name) => name.slice(name.indexOf('.') + 1)));
  const isServed = (kind: KindInfo) => served.has(resourceOf(kind));
  return {
    kinds: customKinds().filter(isServed),
    claims: [...groups].flatMap(platformKinds).filter(isServed),
    stores: STORE_KINDS.filter(isServed),
  };
}

/** Which objects to read. Each list holds kubectl's flags for one run. */
export interface Selection {
  /** For our Jobs, their Roles and pods, and the other kinds that Kubernetes itself has. */
  readonly ours: string;
  readonly custom: readonly (readonly string[])[];
  /** For the claims alone, which have no label of ours when they are written by hand. */
  readonly claims: readonly (readonly string[])[];
  readonly secrets: readonly (readonly string[])[];
}

const EVERYTHING: Selection = { ours: `--selector=${DATABASE_LABEL}`, custom: [[]], claims: [], secrets: [[]] };

/**
 * What to read for these databases, from the least to everything. A wider selection is needed only where a database
 * refers to something outside the narrower one, such as a shared network or a Secret of the user's.
 */
export function selectionsFor(names: readonly string[]): Selection[] {
  if (names.length === 0 || names.length > MAX_SELECTED_NAMES || !names.every((name) => NAME.pattern.test(name))) {
    return [EVERYTHING];
  }
  const [ours, ofUsers] = [DATABASE_LABEL, USERS_LABEL].map((label) => `--selector=${label} in (${names.join(',')})`);
  const claims = names.map((name) => [`--field-selector=metadata.name=${name}`, `--selector=!${DATABASE_LABEL}`]);
  return [
    { ours, custom: [[ours]], claims, secrets: [[ours], [ofUsers]] },
    { ours, custom: [[ours], [`--selector=!${DATABASE_LABEL}`]], claims: [], secrets: [[]] },
    EVERYTHING,
  ];
}

/**
 * Reads a selection, with one list request for each kind and each of its runs.
 *
 * @param scope kubectl's flags for the namespace
 */
export async function readCluster(
  kubectl: Kubectl,
  catalog: Catalog,
  scope: readonly string[],
  selection: Selection,
): Promise<Snapshot> {
  const servers = builtInKinds().filter(({ database }) => database);
  const shared = [...servers, POOLER_KIND, ROTATION_KIND, ...(catalog.stores ?? [])];
  const sharedResources = [...shared.map(resourceOf), 'pods'];
  const get = (...args: string[]) => kubectl('get', ...args, ...scope, '--chunk-size=0');
  const list = (kinds: readonly KindInfo[], runs: Selection['custom']) =>
    kinds.length === 0 ? [] : runs.map((flags) => get(kinds.map(resourceOf).join(','), ...flags, '--output=json'));
  // Jobs first: one that finished after its Secret was read would seem to have left it empty.
  const labelled = await get(['jobs.batch', ROLES, ...sharedResources].join(','), selection.ours, '--output=json');
  const [objects, secrets] = await Promise.all([
    Promise.all([...list([...catalog.kinds, ...catalog.claims], selection.custom), ...list(catalog.claims, selection.claims)]),
    Promise.all(selection.secrets.map((flags) =>
      get('secrets', MAY_HOLD_PASSWORD, ...flags, `--output=go-template=${SECRET_OUTLINE}`))),
  ]);
  const errors = [...objects, labelled, ...secrets].flatMap((answer) => answer.errors);

  const forbidden = [...new Set(errors.map(forbiddenResource))].filter((name) => name !== ROLES);
  const wasRead = (kind: KindInfo) => !forbidden.includes(resourceOf(kind));
  if (![...catalog.kinds, ...catalog.claims, ...servers].some(wasRead)) {
    throw new InputError(`you have no permission to list any of the database kinds: ${errors[0]}`);
  }
  const [custom, ours] = [objects.flatMap(({ stdout }) => itemsOf(stdout)), itemsOf(labelled.stdout)];
  const outlines = new Set(secrets.flatMap(({ stdout }) => stdout.split(/\r?\n/).filter(Boolean)));
  const isOurs = ({ kind, metadata }: LiveObject) =>
    shared.some((info) => info.kind === kind && metadata.labels?.[info.onlyLabelled!] !== undefined);
  return {
    catalog: { kinds: [...catalog.kinds, ...shared].filter(wasRead), claims: catalog.claims.filter(wasRead) },
    objects: [...custom, ...ours.filter(isOurs)],
    jobs: ours.filter(({ kind }) => kind === 'Job'),
    roles: ours.filter(({ kind }) => kind === 'Role'),
    pods: ours.filter(({ kind }) => kind === 'Pod'),
    secrets: forbidden.includes('secrets') ? undefined : [...outlines].map(outlineOf),
    // Those who use a cloud have no need of the rights to see a database in the cluster, and few use a secret store.
    forbidden: custom.length > 0 ? forbidden.filter((resource) => !sharedResources.includes(resource)) : forbidden,
  };
}

/** The resource that a refusal names. After any other error, a verdict would rest on half a picture. */
function forbiddenResource(error: string): string {
  const resource = /^Error from server \(Forbidden\): (\S+) is forbidden/.exec(error)?.[1];
  if (resource === undefined) {
    throw new InputError(`kubectl cannot read the cluster: ${error}`);
  }
  return resource;
}

export function itemsOf(json: string): LiveObject[] {
  return json.trim() === '' ? [] : (JSON.parse(json) as { items: LiveObject[] }).items;
}

function outlineOf(line: string): SecretOutline {
  const [namespace, name, database, ...words] = line.split(' ');
  const [revision, applied] = ['revision=', 'applied='].map(
    (start) => words.find((word) => word.startsWith(start))?.split('=')[1],
  );
  return {
    namespace,
    name,
    database: database || undefined,
    keys: words.filter((word) => !word.includes('=')),
    revision,
    applied,
  };
}
