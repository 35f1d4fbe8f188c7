import { instances } from './instances';
import { kinds } from './kinds';
import { DATABASE, logins, USER } from './logins';
import { network } from './network';
import { path } from '../../health/rule';
import { GcpPlan } from '../../plan/types';
import { Backend, ConnectionSource, INSTANCE, replicaKey } from '../backend';
import { field, OBSERVED } from '../crossplane/kind';

/** There is no `ca.crt`: the provider keeps the certificate out of the status. */
function connection({ hostAddress, replicas }: GcpPlan): ConnectionSource {
  const address = path(`${OBSERVED}.${hostAddress}IpAddress`);
  return {
    waitFor: [INSTANCE, DATABASE, USER, ...replicas.map((_, index) => replicaKey(index))],
    keys: {
      host: { resource: INSTANCE, path: address },
      ...(replicas.length > 0 && { 'reader-host': { resource: replicaKey(0), path: address } }),
    },
    password: { resource: USER, keyInUse: field('passwordSecretRef.key'), followsSecret: true },
    // Every failure is retried, and a refusal from before the network was ready stays on show while the instance is created.
    patienceSeconds: 40 * 60,
  };
}

/** Crossplane's provider-upjet-gcp, through its namespaced resources. */
export const backend: Backend<GcpPlan> = {
  limits: { unsupported: {} },
  kinds,
  network,
  database: (plan) => [...instances(plan), ...logins(plan)],
  connection,
};
