import { instances } from './instances';
import { kinds } from './kinds';
import { DATABASE, logins, PASSWORD_KEY, USER } from './logins';
import { network } from './network';
import { annotation, path } from '../../health/rule';
import { GcpPlan } from '../../plan/types';
import { Backend, ConnectionSource, INSTANCE, replicaKey } from '../backend';
import { OBSERVED } from '../crossplane/kind';
import { KEEPS_OLD_PASSWORD } from '../crossplane/managed';

/** There is no `ca.crt`: the provider keeps the certificate out of the status. */
function connection({ hostAddress, replicas }: GcpPlan): ConnectionSource {
  const address = path(`${OBSERVED}.${hostAddress}IpAddress`);
  return {
    waitFor: [INSTANCE, DATABASE, USER, ...replicas.map((_, index) => replicaKey(index))],
    keys: {
      host: { resource: INSTANCE, path: address },
      ...(replicas.length > 0 && { 'reader-host': { resource: replicaKey(0), path: address } }),
    },
    password: { resource: USER, keyInUse: annotation(PASSWORD_KEY), followsSecret: true, stableKey: true },
    // Every failure is retried, and a refusal from before the network was ready stays on show while the instance is created.
    patienceSeconds: 40 * 60,
  };
}

/** Crossplane's provider-upjet-gcp, through its namespaced resources. */
export const backend: Backend<GcpPlan> = {
  limits: {
    unsupported: { generatedPasswordOnExistingLogin: KEEPS_OLD_PASSWORD },
    caveats: {
      adoption:
        "the provider replaces an adopted instance's settings: a maintenance window, deny period, password policy, backup " +
        'location or allocated range that you do not state or patch in is cleared, and point-in-time recovery is turned on; ' +
        'if its disk grows by itself, set maxStorage',
    },
    interpolates: true,
  },
  kinds,
  network,
  database: (plan) => [...instances(plan), ...logins(plan)],
  connection,
};
