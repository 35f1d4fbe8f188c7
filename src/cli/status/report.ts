import { InstanceStatus } from './instances';
import { JOB, Need, OwnerKind, POOLER, ROTATION, SECRET, StatusNode } from './nodes';
import { State, Verdict } from '../../health/rule';
import { groupBy } from '../../util/group';

/** An object and its verdict, as `--json` gives it. */
export interface ObjectStatus extends Verdict {
  readonly group: string;
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

export interface TreeNode extends ObjectStatus {
  /** What it refers to. An object that several refer to stands under the first. */
  readonly children: readonly TreeNode[];
}

/** A database, or a network or identity that stands alone. */
export interface Entry {
  readonly type: OwnerKind;
  readonly namespace: string;
  readonly name: string;
  readonly claim: boolean;
  readonly state: State;
  /** The object to look at first. Absent when all is ready. */
  readonly cause?: ObjectStatus;
  /** The primary first, then its replicas or a cluster's members. */
  readonly instances: readonly InstanceStatus[];
  readonly objects: readonly TreeNode[];
}

type Judge = (node: StatusNode) => Verdict;

/** The entries, failed ones first. A network that a database uses is a part of that database's entry. */
export function entriesOf(nodes: readonly StatusNode[]): Entry[] {
  const groups = groupBy(nodes.filter(({ owner }) => owner), groupKey);
  const shown = new Set<StatusNode>();
  const entries: Entry[] = [];
  for (const type of ['database', 'identity', 'network'] as const) {
    for (const own of groups.values()) {
      const [{ owner, namespace }] = own;
      if (owner?.kind === type && !(type === 'network' && own.every((node) => shown.has(node)))) {
        const members = withNeeds(own, groups);
        members.forEach((node) => shown.add(node));
        const claim = own.some(({ role }) => role === 'claim');
        const instances = members.flatMap(({ instance }) => instance ?? []);
        entries.push({ type, namespace, name: owner.name, claim, instances, ...judged(members) });
      }
    }
  }
  const order = ({ state, namespace, name }: Entry) => `${['failed', 'waiting', 'ready'].indexOf(state)} ${namespace} ${name}`;
  return entries.sort((a, b) => order(a).localeCompare(order(b), 'en'));
}

function groupKey({ owner, namespace }: StatusNode): string {
  return `${owner?.kind}/${namespace}/${owner?.name}`;
}

/** The nodes and their dependencies, a shared network as a whole, in the order to show them. */
function withNeeds(own: readonly StatusNode[], groups: ReadonlyMap<string, StatusNode[]>): StatusNode[] {
  const members = new Set(own);
  for (const node of members) {
    const network = node.owner?.kind === 'network' ? groups.get(groupKey(node)) ?? [] : [];
    // An identity's user refers to a database, which has its own entry.
    const needed = node.needs.map((need) => need.node).filter(({ role }) => role === undefined);
    [...needed, ...network].forEach((other) => members.add(other));
  }
  const needed = new Set([...members].flatMap(({ needs }) => needs.map(({ node }) => node)));
  const rank = (node: StatusNode) => {
    const byRole = ['claim', 'leader', 'follower'].indexOf(node.role ?? '');
    const byType = [SECRET, JOB, POOLER, ROTATION].indexOf(node.type);
    return byRole >= 0 ? byRole : byType >= 0 ? 5 + byType : 3 + Number(needed.has(node));
  };
  return [...members].sort((a, b) => rank(a) - rank(b));
}

function judged(members: readonly StatusNode[]): Pick<Entry, 'state' | 'cause' | 'objects'> {
  const secrets = new Map(members.filter(({ type }) => type === SECRET).map((node) => [node, secretVerdict(node, members)]));
  const judge: Judge = (node) => secrets.get(node) ?? node.verdict;
  const objects = treeOf(members, judge);
  const cause = rootCause(members, judge);
  if (cause) {
    return { state: judge(cause).state, cause: statusOf(cause, judge), objects };
  }
  // Without its instance, what is left of a database can look as if all were well.
  if (members[0].owner?.kind === 'database' && !members.some(({ role, users }) => role || users?.isFromSecret)) {
    const message = 'exists, but this database has no instance or claim';
    return { state: 'waiting', cause: { ...statusOf(members[0], judge), state: 'waiting', message }, objects };
  }
  return { state: 'ready', objects };
}

/** A Secret must have each key that an object or pod refers to or its Job writes, and a database of ours its `host` in one. */
function secretVerdict(secret: StatusNode, members: readonly StatusNode[]): Verdict {
  const holding = (key: string) => members.find(({ keys, filler }) => !filler && keys?.includes(key));
  const job = secret.filler ?? members.find(({ writer }) => writer);
  const named = members.find(({ type, name }) => type === SECRET && name === job?.writer?.secretName);
  const connection = named ?? holding('host') ?? holding('provider');
  const referred = members.flatMap(({ needs }) => needs.flatMap(({ node, key }) => (node === secret && key ? [key] : [])));
  const isConnection = !secret.filler && (connection ? connection === secret : job !== undefined);
  const written = isConnection ? ['host', ...(job?.writer?.keys ?? [])] : [];
  const lacks = (key: string) => !secret.keys?.includes(key);
  const lacking = [...new Set([...referred, ...written])].filter(lacks);
  if (secret.keys && lacking.length === 0) {
    return readersVerdict(secret, members.some(({ type, verdict }) => type !== SECRET && verdict.state !== 'ready'));
  }
  const problem = secret.keys ? `lacks ${lacking.join(', ')}` : secret.verdict.message;
  if (job?.verdict.state === 'ready') {
    const rerun = `run the Job again: kubectl delete job -n ${job.namespace} ${job.name}, then apply your manifests`;
    const restore = !secret.filler && lacking.some((key) => key.startsWith('password')) ? 'restore the Secret, or ' : '';
    return { state: 'failed', message: `${problem}, though its Job has finished: ${restore}${rerun}` };
  }
  return { state: 'waiting', message: problem };
}

/** @param mayGain whether something that is not ready yet may still add keys */
function readersVerdict({ readers = new Map(), keys = [], verdict }: StatusNode, mayGain: boolean): Verdict {
  const lacking = [...readers.keys()].filter((key) => !keys.includes(key));
  const message = `lacks ${lacking.join(', ')}, which the pod ${readers.get(lacking[0])} needs`;
  return lacking.length === 0 ? verdict : { state: mayGain ? 'waiting' : 'failed', message };
}

/**
 * The worst verdict, followed down through what each object needs for as long as that is as bad.
 *
 * The cloud's objects come first: the Secret, the Job and the claim mostly repeat their trouble. Only a Job
 * whose pod cannot run comes before them.
 */
function rootCause(members: readonly StatusNode[], judge: Judge): StatusNode | undefined {
  const state = members.some((node) => judge(node).state === 'failed') ? 'failed' : 'waiting';
  const suspects = new Set(members.filter((node) => judge(node).state === state));
  // A pooler, a copy and a seed wait for all else.
  const order = ({ isStuck, dataStep, role, type }: StatusNode) =>
    (isStuck ? -1 : dataStep ? 3 + dataStep : role === 'claim' || type === POOLER ? 3 : [JOB, SECRET].indexOf(type) + 1);
  // A Secret that has the password holds nobody up by lacking the host.
  const holdsUp = ({ node, key }: Need) => suspects.has(node) && !node.filler && !(key !== undefined && node.keys?.includes(key));

  let cause: StatusNode | undefined;
  let next: StatusNode | undefined = [...suspects].sort((a, b) => order(a) - order(b))[0];
  while (next) {
    cause = next;
    suspects.delete(cause);
    const filler: StatusNode | undefined = cause.keys && [...suspects].find(({ writer }) => writer);
    next = cause.needs.find(holdsUp)?.node ?? filler;
  }
  return cause;
}

function statusOf(node: StatusNode, judge: Judge): ObjectStatus {
  const [group, kind] = node.type.split('/');
  return { group, kind, namespace: node.namespace, name: node.name, ...judge(node) };
}

function treeOf(members: readonly StatusNode[], judge: Judge): TreeNode[] {
  const unplaced = new Set(members);
  const place = (node: StatusNode): TreeNode[] => {
    if (!unplaced.delete(node)) {
      return [];
    }
    const below = node.needs.map((need) => need.node).filter(({ type }) => type !== SECRET);
    return [{ ...statusOf(node, judge), children: below.flatMap(place) }];
  };
  return members.flatMap(place);
}
