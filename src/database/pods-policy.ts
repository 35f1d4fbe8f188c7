import { Connectable } from './binding/connectable';
import { databaseEgress, egressPolicy } from './binding/network-policy';
import { ownerLabel } from '../model/metadata';
import { Resource } from '../util/manifest';
import { NamespacedName } from '../util/names';

/** The policy's key. */
export const PODS_POLICY = 'network-policy';

/** A policy sees the API server's own port, not its Service's: 443 in the clouds, 6443 on kind and k3s, 8443 on minikube. */
const API_SERVER = { ports: [443, 6443, 8443].map((port) => ({ protocol: 'TCP', port }) as const) };

/** Lets every pod that we run for a database reach the API server, the database and DNS. */
export function podsPolicy(
  { name, namespace }: NamespacedName,
  database: Pick<Connectable, 'instance' | 'dialect'>,
  suffix = '-jobs',
): Resource {
  const labels = { [ownerLabel('database')]: name };
  const manifest = egressPolicy({ name: name + suffix, namespace, labels }, labels, [API_SERVER, databaseEgress(database)]);
  return { key: PODS_POLICY, manifest };
}
