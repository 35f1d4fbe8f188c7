import { Owner, Replica } from './plan/types';
import { RemovalPolicy } from './props/removal-policy';
import { KEEP_ANNOTATIONS, Metadata, PREFIX, StringMap } from '../util/manifest';

const OWNER_LABELS = { database: `${PREFIX}/database`, network: `${PREFIX}/network`, identity: `${PREFIX}/identity` };

/** Starts each annotation that repeats a field of the spec, so that a health rule notices when the controller overwrites it. */
export const STATED_PREFIX = `${PREFIX}/stated-`;

/** The label that names the database, network or identity that an object is a part of. */
export function ownerLabel(kind: Owner['ownerKind']): string {
  return OWNER_LABELS[kind];
}

/** Set to `true` on the objects that a `RETAIN` policy keeps. */
export const RETAIN_LABEL = `${PREFIX}/retain`;

/** Set to `true` on the volume of a database that runs in the cluster. */
export const VOLUME_LABEL = `${PREFIX}/volume`;

/**
 * How an object fares under `RETAIN`.
 *
 * - `kept`: the object and its cloud resource both stay.
 * - `optional`: as `kept`, but it may leave the program while its database stays, and Argo CD is then still in sync.
 * - `replaced`: a normal change replaces the object, so it may be pruned, but its cloud resource stays.
 * - `access`: apps reach the database through it, so Argo CD and Flux leave it. Deleting the object deletes its cloud resource.
 * - `disposable`: it holds no data, and taking it out of the program must take it out of the cloud.
 */
export type Lifetime = 'kept' | 'optional' | 'replaced' | 'access' | 'disposable';

/** @see https://argo-cd.readthedocs.io/en/stable/user-guide/compare-options/ */
export const KEEP_IN_SYNC: StringMap = { ...KEEP_ANNOTATIONS, 'argocd.argoproj.io/compare-options': 'IgnoreExtraneous' };

export interface MetadataOptions {
  /** @default 'kept' */
  readonly lifetime?: Lifetime;
  readonly labels?: StringMap;
  readonly annotations?: StringMap;
}

/** Whether the cloud resource must outlive its object. */
export function outlivesObject(owner: Pick<Owner, 'removal'>, lifetime: Lifetime = 'kept'): boolean {
  return owner.removal === RemovalPolicy.RETAIN && lifetime !== 'disposable' && lifetime !== 'access';
}

/** A replica of `addReplica` has a removal policy of its own. One of `readReplicas` is always deleted with its object. */
export function replicaLifetime({ added }: Replica): Lifetime {
  return added ? 'kept' : 'disposable';
}

/**
 * The name of an instance's final snapshot: `<identifier>-final`. An instance that is restored from a snapshot of that name
 * counts on from it, since RDS refuses a name that is taken.
 */
export function finalSnapshotName({ identifier, source }: { identifier: string; source?: { id: string } }): string {
  const name = `${identifier}-final`;
  const [, earlier, count = '1'] = /([^:]*-final)(?:-(\d+))?$/.exec(source?.id ?? '') ?? [];
  return earlier === name ? `${name}-${Number(count) + 1}` : name;
}

/** The metadata that every object of an owner has. */
export function objectMetadata(
  owner: Pick<Owner, 'ownerKind' | 'name' | 'namespace' | 'removal'>,
  name: string,
  { lifetime = 'kept', labels, annotations }: MetadataOptions = {},
): Metadata {
  const kept = owner.removal === RemovalPolicy.RETAIN && (lifetime === 'kept' || lifetime === 'optional');
  const left = kept || (owner.removal === RemovalPolicy.RETAIN && lifetime === 'access');
  return {
    name,
    namespace: owner.namespace,
    labels: { [ownerLabel(owner.ownerKind)]: owner.name, ...labels, ...(kept && { [RETAIN_LABEL]: 'true' }) },
    annotations: left ? Object.assign({}, annotations, lifetime === 'kept' ? KEEP_ANNOTATIONS : KEEP_IN_SYNC) : annotations,
  };
}
