import { LiveObject, ROTATION_KIND, Snapshot } from './cluster';
import { InstanceStatus, instanceStatus } from './instances';
import { jobStatuses, WriterStatus } from './jobs';
import { podTrouble } from './pods';
import { POOLER_KIND, poolerPods } from './pooler';
import { rotationVerdict } from './rotation';
import { UsersStatus } from './users';
import { OWNER_KINDS, typeOf, valuesAt } from '../input/objects';
import { evaluate } from '../../health/evaluate';
import { HealthRule, Verdict } from '../../health/rule';
import { KindInfo } from '../../model/cloud/kind';
import { ownerLabel } from '../../model/metadata';
import { groupBy } from '../../util/group';
import { textAt } from '../../util/paths';

export type OwnerKind = (typeof OWNER_KINDS)[number];

export const SECRET = '/Secret';
export const JOB = 'batch/Job';
export const POOLER = typeOf(POOLER_KIND);
export const ROTATION = typeOf(ROTATION_KIND);

/** One object in the cluster, or one that should be there. */
export interface StatusNode {
  /** `group/Kind` */
  readonly type: string;
  readonly namespace: string;
  readonly name: string;
  verdict: Verdict;
  /** What its labels say that it is a part of. */
  readonly owner?: { readonly kind: OwnerKind; readonly name: string };
  readonly role?: 'claim' | 'leader' | 'follower';
  /** A Secret's key names; undefined where the Secret is missing. */
  readonly keys?: readonly string[];
  /** For each key of a Secret that pods need, one such pod. */
  readonly readers?: ReadonlyMap<string, string>;
  readonly instance?: InstanceStatus;
  readonly writer?: WriterStatus;
  readonly users?: UsersStatus;
  /** On the Job of a copy or a seed: how late it runs. */
  readonly dataStep?: number;
  /** On a user's Secret, the Job that fills it. */
  filler?: StatusNode;
  /** Whether it is a Job whose pod cannot run. */
  readonly isStuck?: boolean;
  /** Whether an object refers to it, and it was not among those that were read. */
  readonly isMissing?: boolean;
  readonly needs: Need[];
}

export interface Need {
  readonly node: StatusNode;
  /** The key that is read or written, if the node is a Secret. */
  readonly key?: string;
}

/** An object's own verdict. One that is on its way out is not ready, whatever it last reported. */
function verdictOf(rule: HealthRule, object: LiveObject): Verdict {
  const verdict = evaluate(rule, object);
  if (object.metadata.deletionTimestamp === undefined || verdict.state === 'failed') {
    return verdict;
  }
  return { state: 'waiting', message: verdict.state === 'ready' ? 'being deleted' : `being deleted: ${verdict.message}` };
}

function ownerOf(object: LiveObject): StatusNode['owner'] {
  const kind = OWNER_KINDS.find((candidate) => object.metadata.labels?.[ownerLabel(candidate)]);
  return kind && { kind, name: textAt(object, ['metadata', 'labels', ownerLabel(kind)]) };
}

function nodeOf(object: LiveObject, verdict: Verdict): StatusNode {
  const { name, namespace = '' } = object.metadata;
  return { type: typeOf(object), namespace, name, verdict, owner: ownerOf(object), needs: [] };
}

/** A claim, and a database written by hand, have no label of ours and go by their own names. */
function customNode(object: LiveObject, info: KindInfo, { catalog: { claims }, pods = [] }: Snapshot): StatusNode {
  if (info === ROTATION_KIND) {
    return nodeOf(object, rotationVerdict(object, pods));
  }
  const uid = textAt(object, ['metadata', 'uid']);
  const own = info === POOLER_KIND
    ? poolerPods(object, pods)
    : pods.filter((pod) => valuesAt(pod, ['metadata', 'ownerReferences', 'uid']).includes(uid));
  const node = nodeOf(object, own.map(podTrouble).find(Boolean) ?? verdictOf(info.health, object));
  if (claims.includes(info)) {
    return { ...node, role: 'claim', owner: { kind: info.role === 'identity' ? 'identity' : 'database', name: node.name } };
  }
  if (!info.database) {
    return node;
  }
  const follows = info.database.followerOf?.some((path) => valuesAt(object, path).length > 0);
  const instance = instanceStatus(object, info.database);
  return {
    ...node,
    ...(instance.replicationHasStopped && { verdict: { state: 'failed', message: `replication: ${instance.replication}` } }),
    instance,
    role: follows ? 'follower' : 'leader',
    owner: node.owner ?? { kind: 'database', name: node.name },
  };
}

function jobs(snapshot: Snapshot): StatusNode[] {
  return jobStatuses(snapshot).map(({ job, verdict, ...details }) => ({ ...nodeOf(job, verdict), ...details }));
}

function secrets(snapshot: Snapshot): StatusNode[] {
  const inUse = groupBy(snapshot.keysInUse ?? [], ({ namespace, secretName }) => `${namespace}/${secretName}`);
  return (snapshot.secrets ?? []).map(({ namespace, name, database, keys }) => ({
    type: SECRET,
    namespace,
    name,
    verdict: { state: 'ready', message: `has ${keys.length} ${keys.length === 1 ? 'key' : 'keys'}` },
    owner: database === undefined ? undefined : { kind: 'database', name: database },
    keys,
    readers: new Map(inUse.get(`${namespace}/${name}`)?.map(({ key, pod }) => [key, pod])),
    needs: [],
  }));
}

/**
 * Every object as a node, linked to those that it refers to.
 *
 * @param allNamespaces whether an object in another namespace would have been read
 */
export function linkedNodes(snapshot: Snapshot, allNamespaces: boolean): StatusNode[] {
  const { catalog } = snapshot;
  const kinds = new Map([...catalog.kinds, ...catalog.claims].map((info) => [typeOf(info), info]));
  const custom = snapshot.objects.flatMap((object) => {
    const info = kinds.get(typeOf(object));
    return info ? [{ object, info, node: customNode(object, info, snapshot) }] : [];
  });
  const all = [...custom.map(({ node }) => node), ...secrets(snapshot), ...jobs(snapshot)];
  const nodes = new Map(all.map((node) => [`${node.type}/${node.namespace}/${node.name}`, node]));

  const link: Link = (node, types, { name, namespace = node.namespace, key }) => {
    const ids = types.map((type) => `${type}/${namespace}/${name}`);
    let needed = ids.map((id) => nodes.get(id)).find(Boolean);
    const wasRead = (type: string) => (type === SECRET ? snapshot.secrets !== undefined : kinds.has(type));
    if (!needed && types.every(wasRead) && (allNamespaces || namespace === node.namespace)) {
      const verdict: Verdict = { state: 'waiting', message: 'does not exist' };
      needed = { type: types[0], namespace, name, verdict, isMissing: true, needs: [] };
      nodes.set(ids[0], needed);
    }
    if (needed) {
      node.needs.push({ node: needed, key });
    }
    return needed;
  };
  for (const { object, info, node } of custom) {
    referencesOf(object, info).forEach(([types, target]) => link(node, types, target));
  }
  all.forEach((node) => node.users && linkUsers(node, node.users, link));
  return all;
}

/** Makes a node need another, and gives that one, unless it was not read. */
type Link = (node: StatusNode, types: readonly string[], target: Target) => StatusNode | undefined;

function linkUsers(job: StatusNode, { writerJob, reads, fills }: UsersStatus, link: Link): void {
  link(job, [JOB], { name: writerJob });
  reads.forEach(({ keys, ...secret }) => keys.forEach((key) => link(job, [SECRET], { ...secret, key })));
  for (const { keys, ...secret } of fills) {
    const [filled] = keys.map((key) => link(job, [SECRET], { ...secret, key }));
    if (filled) {
      filled.filler = job;
    }
  }
}

interface Target {
  readonly name: string;
  readonly namespace?: string;
  readonly key?: string;
}

/** The names in an object's references, each with the types that it may be of. */
function referencesOf(object: LiveObject, { references }: KindInfo): [string[], Target][] {
  const paths = new Map(references.map(({ path }) => [path.join('.'), path]));
  return [...paths].flatMap(([dotted, path]) => {
    const types = references.filter((other) => other.path.join('.') === dotted).map(({ to }) => `${to.group}/${to.kind}`);
    return valuesAt(object, path.slice(0, -1)).flatMap((holder): [string[], Target][] => {
      const [name, namespace, key] = [path[path.length - 1], 'namespace', 'key'].map((field) => textAt(holder, [field]));
      return name ? [[types, { name, namespace: namespace || undefined, key: key || undefined }]] : [];
    });
  });
}
