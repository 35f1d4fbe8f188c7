import { call } from './api';
import { textAt } from '../../util/paths';

const uidOf = (object: unknown): string => textAt(object, ['metadata', 'uid']);

/** A pod's name is its Job's, with a random suffix. */
export function ownJobPath(namespace: string): string {
  return `/apis/batch/v1/namespaces/${namespace}/jobs/${(process.env.HOSTNAME ?? '').replace(/-[^-]+$/, '')}`;
}

/**
 * Has Kubernetes delete this Job when a Secret is deleted, or when the next Job calls this. A deployment that brings the
 * Secret back, or returns to this program, then runs the Job again, even if nothing prunes.
 *
 * Argo CD never prunes an object that has an owner. So the Secret owns a Lease, which owns the Job, and the next Job deletes this
 * one by replacing the Lease.
 */
export async function makeRerunnable(namespace: string, secret: string, name = secret): Promise<void> {
  const jobPath = ownJobPath(namespace);
  const leasePath = `/apis/coordination.k8s.io/v1/namespaces/${namespace}/leases/${name}`;
  const [job, earlier] = [await call('GET', jobPath), await call('GET', leasePath)];
  const isAnothers = earlier && textAt(earlier, ['metadata', 'ownerReferences', '0', 'kind']) !== 'Secret';
  if (!job || isAnothers || textAt(job, ['metadata', 'ownerReferences'])) {
    return;
  }
  const ownedBy = (apiVersion: string, kind: string, owner: unknown) =>
    ({ ownerReferences: [{ apiVersion, kind, name: textAt(owner, ['metadata', 'name']), uid: uidOf(owner) }] });
  const type = { apiVersion: 'coordination.k8s.io/v1', kind: 'Lease' };
  const owner = await call('GET', `/api/v1/namespaces/${namespace}/secrets/${secret}`);
  await call('DELETE', leasePath);
  const lease = await call('APPLY', leasePath, { ...type, metadata: { name, ...ownedBy('v1', 'Secret', owner) } });
  // Argo CD would learn only minutes later that an owned Job has finished. Its work is done, so its health may be ignored.
  await call('PATCH', jobPath, { metadata: { annotations: { 'argocd.argoproj.io/ignore-healthcheck': 'true' } } });
  await call('PATCH', jobPath, { metadata: ownedBy(type.apiVersion, type.kind, lease) });
}
