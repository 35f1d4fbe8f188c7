import { Catalog, LiveObject, Snapshot } from './cluster';
import { KindInfo } from '../../backends/kind';
import { evaluate, textAt } from '../../health/evaluate';
import { HealthRule, onCondition, otherwise, Verdict } from '../../health/rule';
import { ownerLabel } from '../../plan/metadata';
import { OWNER_KINDS, typeOf, valuesAt } from '../input/objects';

export type OwnerKind = (typeof OWNER_KINDS)[number];

export const SECRET = '/Secret';
export const JOB = 'batch/Job';

/** One object in the cluster, or one that should be there. */
export interface Part {
  /** `group/Kind` */
  readonly type: string;
  readonly namespace: string;
  readonly name: string;
  readonly verdict: Verdict;
  /** What its labels say that it is a part of. */
  readonly owner?: { readonly kind: OwnerKind; readonly name: string };
  readonly role?: 'claim' | 'leader' | 'follower';
  /** A Secret's key names; undefined where the Secret is missing. */
  readonly keys?: readonly string[];
  readonly needs: Need[];
}

export interface Need {
  readonly part: Part;
  /** The key that is read or written, if the part is a Secret. */
  readonly key?: string;
}

const WRITER_RULE: HealthRule = [
  onCondition('Failed', 'True', 'failed', 'the Job has failed'),
  { when: { condition: 'Complete', status: 'True' }, state: 'ready', text: 'has filled the Secret' },
  otherwise('waiting', 'has not filled the Secret yet'),
];

/** An object's own verdict. One that is on its way out is not ready, whatever it last reported. */
function verdictOf(rule: HealthRule, object: LiveObject): Verdict {
  const verdict = evaluate(rule, object);
  if (object.metadata.deletionTimestamp === undefined || verdict.state === 'failed') {
    return verdict;
  }
  return { state: 'waiting', message: verdict.state === 'ready' ? 'being deleted' : `being deleted: ${verdict.message}` };
}

function ownerOf(object: LiveObject): Part['owner'] {
  const kind = OWNER_KINDS.find((candidate) => object.metadata.labels?.[ownerLabel(candidate)]);
  return kind && { kind, name: textAt(object, ['metadata', 'labels', ownerLabel(kind)]) };
}

function partOf(object: LiveObject, verdict: Verdict): Part {
  const { name, namespace = '' } = object.metadata;
  return { type: typeOf(object), namespace, name, verdict, owner: ownerOf(object), needs: [] };
}

/** A claim, and a database written by hand, have no label of ours and go by their own names. */
function customPart(object: LiveObject, info: KindInfo, { claims }: Catalog): Part {
  const part = partOf(object, verdictOf(info.health, object));
  if (claims.includes(info)) {
    return { ...part, role: 'claim', owner: { kind: info.role === 'identity' ? 'identity' : 'database', name: part.name } };
  }
  if (!info.database) {
    return part;
  }
  const follows = info.database.followerOf?.some((path) => valuesAt(object, path).length > 0);
  return { ...part, role: follows ? 'follower' : 'leader', owner: part.owner ?? { kind: 'database', name: part.name } };
}

/** Each database's latest Job: `kubectl apply` leaves the earlier ones behind, failed or not. */
function writers(jobs: readonly LiveObject[]): Part[] {
  const created = (job: LiveObject) => job.metadata.creationTimestamp ?? '';
  const latest = new Map<string, Part>();
  for (const job of [...jobs].sort((a, b) => created(a).localeCompare(created(b)))) {
    const { name, namespace } = job.metadata;
    const { state, message } = verdictOf(WRITER_RULE, job);
    const hint = state === 'ready' ? '' : `; see: kubectl logs -n ${namespace} job/${name}`;
    latest.set(`${namespace}/${ownerOf(job)?.name}`, partOf(job, { state, message: message + hint }));
  }
  return [...latest.values()];
}

function secrets(snapshot: Snapshot): Part[] {
  return (snapshot.secrets ?? []).map(({ namespace, name, database, keys }) => ({
    type: SECRET,
    namespace,
    name,
    verdict: { state: 'ready', message: `has ${keys.length} ${keys.length === 1 ? 'key' : 'keys'}` },
    owner: database === undefined ? undefined : { kind: 'database', name: database },
    keys,
    needs: [],
  }));
}

/**
 * Every object as a part, linked to those that it refers to.
 *
 * @param allNamespaces whether an object in another namespace would have been read
 */
export function linkedParts(snapshot: Snapshot, allNamespaces: boolean): Part[] {
  const { catalog } = snapshot;
  const kinds = new Map([...catalog.kinds, ...catalog.claims].map((info) => [typeOf(info), info]));
  const custom = snapshot.objects.flatMap((object) => {
    const info = kinds.get(typeOf(object));
    return info ? [{ object, info, part: customPart(object, info, catalog) }] : [];
  });
  const all = [...custom.map(({ part }) => part), ...secrets(snapshot), ...writers(snapshot.jobs)];
  const parts = new Map(all.map((part) => [`${part.type}/${part.namespace}/${part.name}`, part]));

  for (const { object, info, part } of custom) {
    for (const [types, { name, namespace = part.namespace, key }] of referencesOf(object, info)) {
      const ids = types.map((type) => `${type}/${namespace}/${name}`);
      let needed = ids.map((id) => parts.get(id)).find(Boolean);
      const wasRead = (type: string) => (type === SECRET ? snapshot.secrets !== undefined : kinds.has(type));
      if (!needed && types.every(wasRead) && (allNamespaces || namespace === part.namespace)) {
        needed = { type: types[0], namespace, name, verdict: { state: 'waiting', message: 'does not exist' }, needs: [] };
        parts.set(ids[0], needed);
      }
      if (needed) {
        part.needs.push({ part: needed, key });
      }
    }
  }
  return all;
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
