import { Owner, StringMap } from './types';
import { RemovalPolicy } from '../options/removal-policy';

/** The prefix of our labels and annotations. Config Connector copies only unprefixed labels to the cloud. */
export const PREFIX = 'cdk8s-cloud-database';

const OWNER_LABELS = { database: `${PREFIX}/database`, network: `${PREFIX}/network`, identity: `${PREFIX}/identity` };

/** The label that names the database, network or identity that an object is a part of. */
export function ownerLabel(kind: Owner['ownerKind']): string {
  return OWNER_LABELS[kind];
}

/** Set to `true` on the objects that a `RETAIN` policy keeps. */
export const RETAIN_LABEL = `${PREFIX}/retain`;

/** Tells Argo CD and Flux to leave an object when it goes from Git, or when its application is deleted. */
export const KEEP_ANNOTATIONS: StringMap = {
  'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
};

/**
 * How an object fares under `RETAIN`.
 *
 * - `kept`: the object and its cloud resource both stay.
 * - `replaced`: a normal change replaces the object, so it may be pruned, but its cloud resource stays.
 * - `disposable`: it holds no data, and taking it out of the program must take it out of the cloud.
 */
export type Lifetime = 'kept' | 'replaced' | 'disposable';

export interface Metadata {
  readonly name: string;
  readonly namespace?: string;
  readonly labels?: Record<string, string>;
  readonly annotations?: Record<string, string>;
}

/** A Kubernetes object as plain data. */
export interface Manifest {
  readonly apiVersion: string;
  readonly kind: string;
  readonly metadata: Metadata;
  readonly [field: string]: unknown;
}

export interface MetadataOptions {
  /** @default 'kept' */
  readonly lifetime?: Lifetime;
  readonly labels?: StringMap;
  readonly annotations?: StringMap;
}

/** Whether the cloud resource must outlive its object. */
export function outlivesObject(owner: Pick<Owner, 'removal'>, lifetime: Lifetime = 'kept'): boolean {
  return owner.removal === RemovalPolicy.RETAIN && lifetime !== 'disposable';
}

/** The name of an instance's final snapshot. */
export function finalSnapshotName(identifier: string): string {
  return `${identifier}-final`;
}

/** The metadata that every object of an owner has. */
export function objectMetadata(
  owner: Pick<Owner, 'ownerKind' | 'name' | 'namespace' | 'removal'>,
  name: string,
  { lifetime = 'kept', labels, annotations }: MetadataOptions = {},
): Metadata {
  const kept = owner.removal === RemovalPolicy.RETAIN && lifetime === 'kept';
  return {
    name,
    namespace: owner.namespace,
    labels: { [ownerLabel(owner.ownerKind)]: owner.name, ...labels, ...(kept && { [RETAIN_LABEL]: 'true' }) },
    annotations: kept ? Object.assign({}, annotations, KEEP_ANNOTATIONS) : annotations,
  };
}
