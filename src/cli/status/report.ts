import { JOB, Need, OwnerKind, Part, SECRET } from './parts';
import { State, Verdict } from '../../health/rule';
import { groupBy } from '../input/objects';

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
  readonly objects: readonly TreeNode[];
}

type Judge = (part: Part) => Verdict;

/** The entries, failed ones first. A network that a database uses is a part of that database's entry. */
export function entriesOf(parts: readonly Part[]): Entry[] {
  const groups = groupBy(parts.filter(({ owner }) => owner), groupKey);
  const shown = new Set<Part>();
  const entries: Entry[] = [];
  for (const type of ['database', 'identity', 'network'] as const) {
    for (const own of groups.values()) {
      const [{ owner, namespace }] = own;
      if (owner?.kind === type && !(type === 'network' && own.every((part) => shown.has(part)))) {
        const members = withNeeds(own, groups);
        members.forEach((part) => shown.add(part));
        entries.push({ type, namespace, name: owner.name, claim: own.some(({ role }) => role === 'claim'), ...judged(members) });
      }
    }
  }
  const order = ({ state, namespace, name }: Entry) => `${['failed', 'waiting', 'ready'].indexOf(state)} ${namespace} ${name}`;
  return entries.sort((a, b) => order(a).localeCompare(order(b), 'en'));
}

function groupKey({ owner, namespace }: Part): string {
  return `${owner?.kind}/${namespace}/${owner?.name}`;
}

/** The parts and all that they stand on, a shared network as a whole, in the order to show them. */
function withNeeds(own: readonly Part[], groups: ReadonlyMap<string, Part[]>): Part[] {
  const members = new Set(own);
  for (const part of members) {
    const network = part.owner?.kind === 'network' ? groups.get(groupKey(part)) ?? [] : [];
    // An identity's user refers to a database, which has its own entry.
    const needed = part.needs.map((need) => need.part).filter(({ role }) => role === undefined);
    [...needed, ...network].forEach((other) => members.add(other));
  }
  const needed = new Set([...members].flatMap(({ needs }) => needs.map(({ part }) => part)));
  const rank = (part: Part) => {
    const byRole = ['claim', 'leader', 'follower'].indexOf(part.role ?? '');
    const byType = [SECRET, JOB].indexOf(part.type);
    return byRole >= 0 ? byRole : byType >= 0 ? 5 + byType : 3 + Number(needed.has(part));
  };
  return [...members].sort((a, b) => rank(a) - rank(b));
}

function judged(members: readonly Part[]): Pick<Entry, 'state' | 'cause' | 'objects'> {
  const secrets = new Map(members.filter(({ type }) => type === SECRET).map((part) => [part, secretVerdict(part, members)]));
  const judge: Judge = (part) => secrets.get(part) ?? part.verdict;
  const objects = treeOf(members, judge);
  const cause = rootCause(members, judge);
  if (cause) {
    return { state: judge(cause).state, cause: statusOf(cause, judge), objects };
  }
  // Without its instance, what is left of a database can look as if all were well.
  if (members[0].owner?.kind === 'database' && !members.some(({ role }) => role)) {
    const message = 'is here, but no instance or claim of this database is';
    return { state: 'waiting', cause: { ...statusOf(members[0], judge), state: 'waiting', message }, objects };
  }
  return { state: 'ready', objects };
}

/** A Secret must have each key that is referred to, and a database of ours must have its `host` in one. */
function secretVerdict(secret: Part, members: readonly Part[]): Verdict {
  const holding = (key: string) => members.find(({ keys }) => keys?.includes(key));
  const connection = holding('host') ?? holding('provider');
  const wanted = members.flatMap(({ needs }) => needs.flatMap(({ part, key }) => (part === secret && key ? [key] : [])));
  const writer = members.find(({ type }) => type === JOB);
  const needsHost = connection ? connection === secret : writer !== undefined;
  const lacking = [...new Set([...wanted, ...(needsHost ? ['host'] : [])])].filter((key) => !secret.keys?.includes(key));
  if (secret.keys && lacking.length === 0) {
    return secret.verdict;
  }
  const problem = secret.keys ? `lacks ${lacking.join(', ')}` : secret.verdict.message;
  if (writer?.verdict.state === 'ready') {
    return { state: 'failed', message: `${problem}, though its Job has finished: restore the Secret, or run the Job again` };
  }
  return { state: 'waiting', message: problem };
}

/**
 * The worst verdict, followed down through what each object needs for as long as that is as bad.
 *
 * The cloud's objects come first: the Secret, the Job and the claim mostly repeat their trouble.
 */
function rootCause(members: readonly Part[], judge: Judge): Part | undefined {
  const state = members.some((part) => judge(part).state === 'failed') ? 'failed' : 'waiting';
  const suspects = new Set(members.filter((part) => judge(part).state === state));
  const order = (part: Part) => (part.role === 'claim' ? 3 : [JOB, SECRET].indexOf(part.type) + 1);
  // A Secret that has the password holds nobody up by lacking the host.
  const holdsUp = ({ part, key }: Need) => suspects.has(part) && !(key !== undefined && part.keys?.includes(key));

  let cause: Part | undefined;
  let next: Part | undefined = [...suspects].sort((a, b) => order(a) - order(b))[0];
  while (next) {
    cause = next;
    suspects.delete(cause);
    const filler: Part | undefined = cause.keys && [...suspects].find(({ type }) => type === JOB);
    next = cause.needs.find(holdsUp)?.part ?? filler;
  }
  return cause;
}

function statusOf(part: Part, judge: Judge): ObjectStatus {
  const [group, kind] = part.type.split('/');
  return { group, kind, namespace: part.namespace, name: part.name, ...judge(part) };
}

function treeOf(members: readonly Part[], judge: Judge): TreeNode[] {
  const unplaced = new Set(members);
  const place = (part: Part): TreeNode[] => {
    if (!unplaced.delete(part)) {
      return [];
    }
    const below = part.needs.map((need) => need.part).filter(({ type }) => type !== SECRET);
    return [{ ...statusOf(part, judge), children: below.flatMap(place) }];
  };
  return members.flatMap(place);
}
