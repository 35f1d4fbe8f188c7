import { nameLock } from './name-lock';
import { podsPolicy } from './pods-policy';
import { externalSecretResources } from './secret/external-secrets';
import { copyName, storeResources } from './secret/secret-store';
import type { JobResource } from '../jobs/job';
import { writerResources } from '../jobs/writer/job';
import type { Backend } from '../model/cloud/backend';
import { DatabasePlan, NetworkPlan } from '../model/plan/types';
import { secretKeys, secretManifest } from '../model/secret/keys';
import { MERGE_ANNOTATIONS, Resource } from '../util/manifest';
import { opaque } from '../util/placeholder';

/** The key of the connection Secret. */
export const SECRET = 'secret';

export function networkResources(plan: NetworkPlan, backend: Backend): Resource[] {
  return backend.network?.(opaque(plan)) ?? [];
}

/** A database's cloud resources, after those of its own network. */
export function cloudResources(plan: DatabasePlan, backend: Backend): Resource[] {
  const network = plan.ownsNetwork && plan.network?.kind === 'managed' ? networkResources(plan.network, backend) : [];
  return [...network, ...backend.database(opaque(plan))];
}

export interface DatabaseResources {
  /** The Secret, the cloud's resources, and whatever fills the one from the others, but for the Job. */
  readonly resources: readonly Resource[];
  /** The writer Job, with the keys of the resources that it may have failed on. */
  readonly writer?: { readonly job: JobResource; readonly follows: readonly string[] };
}

/**
 * Every object of a `Database`.
 *
 * @param jobName what stands for the writer Job's final name
 */
export function databaseResources(plan: DatabasePlan, backend: Backend, jobName: string): DatabaseResources {
  const resources = cloudResources(plan, backend);
  const source = backend.connection(opaque(plan));
  const keys = secretKeys(plan, source);
  const exporters = backend.exporters?.(opaque(plan), plan.ownsSecret ? keys.late : { ...keys.known, ...keys.late });

  const all: Resource[] = plan.ownsSecret ? [{ key: SECRET, manifest: secretManifest(plan, keys, MERGE_ANNOTATIONS) }] : [];
  all.push(...nameLock(plan, source));
  if (plan.credentials === 'external-secrets') {
    all.push(
      ...externalSecretResources(plan),
    );
  }
  all.push(...resources, ...(exporters ?? []));
  if (plan.storedPassword || plan.secretStore) {
    all.push(...storeResources(plan));
  }
  if (plan.pods.networkPolicy) {
    all.push(podsPolicy(plan, { instance: plan, dialect: plan.dialect }));
  }
  const { access, job } = writerResources({
    plan,
    resources,
    kinds: backend.kinds,
    source,
    keys,
    jobName: plan.ownsSecret ? jobName : undefined,
    copyName: copyName(plan),
  });
  return { resources: [...all, ...access], writer: { job, follows: resources.map(({ key }) => key) } };
}
