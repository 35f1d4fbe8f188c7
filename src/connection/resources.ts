import { secretKeys, secretManifest } from './keys';
import type { Backend, Resource } from '../backends/backend';
import { DatabasePlan } from '../plan/types';

/** The key of the connection Secret. */
export const SECRET = 'secret';

/** A database's cloud resources, after those of its own network. */
export function cloudResources(plan: DatabasePlan, backend: Backend): Resource[] {
  const network = plan.ownsNetwork && plan.network?.kind === 'managed' ? backend.network(plan.network) : [];
  return [...network, ...backend.database(plan)];
}

/** Every object of a `Database`: the Secret, the cloud's resources, and whatever fills the one from the others. */
export function databaseResources(plan: DatabasePlan, backend: Backend): Resource[] {
  const resources = cloudResources(plan, backend);
  const source = backend.connection(plan);
  const keys = secretKeys(plan, source);
  const exporters = backend.exporters?.(plan, plan.ownsSecret ? keys.late : { ...keys.known, ...keys.late });

  const all: Resource[] = plan.ownsSecret ? [{ key: SECRET, manifest: secretManifest(plan, keys) }] : [];
  if (plan.credentials === 'external-secrets') {
    all.push(...(require('./external-secrets') as typeof import('./external-secrets')).externalSecretResources(plan));
  }
  all.push(...resources, ...(exporters ?? []));
  if (plan.credentials === 'generated' || !exporters) {
    const { writerResources } = require('./writer-job') as typeof import('./writer-job');
    all.push(...writerResources({ plan, resources, kinds: backend.kinds, source, keys }));
  }
  return all;
}
