import { instances } from './instances';
import { kinds } from './kinds';
import { DATABASE, logins, USER } from './logins';
import { network } from './network';
import { annotation, path } from '../../health/rule';
import { GcpPlan } from '../../plan/types';
import { Backend, ConnectionSource, INSTANCE, replicaKey } from '../backend';

/**
 * An instance is refused until its network's connection exists, and a replica until its primary does. The controller
 * then leaves that failure in the status for as long as the creation takes, so each such creation adds to the wait.
 */
function patienceSeconds({ network, replicas }: GcpPlan): number {
  const creations = (network?.kind === 'managed' ? 1 : 0) + replicas.length;
  return (15 + 25 * creations) * 60;
}

function connection(plan: GcpPlan): ConnectionSource {
  const { hostAddress, replicas } = plan;
  const address = path(`status.${hostAddress}IpAddress`);
  return {
    waitFor: [INSTANCE, DATABASE, USER, ...replicas.map((_, index) => replicaKey(index))],
    keys: {
      host: { resource: INSTANCE, path: address },
      'ca.crt': { resource: INSTANCE, path: path('status.serverCaCert.cert'), optional: true },
      ...(replicas.length > 0 && { 'reader-host': { resource: replicaKey(0), path: address } }),
    },
    password: {
      resource: USER,
      keyInUse: path('spec.password.valueFrom.secretKeyRef.key'),
      followsSecret: true,
      // A user that existed already is reported ready with its old password, until the Secret next changes.
      versionInUse: annotation('cnrm.cloud.google.com/observed-secret-versions'),
    },
    patienceSeconds: patienceSeconds(plan),
  };
}

/** Google's Config Connector. */
export const backend: Backend<GcpPlan> = {
  limits: {
    unsupported: {
      finalSnapshot: 'Config Connector cannot take a final backup; use RemovalPolicy.RETAIN or GcpController.CROSSPLANE',
      snapshotSource: 'Config Connector cannot restore a backup; use DatabaseSource.pointInTime or GcpController.CROSSPLANE',
      connectionPooling: 'Config Connector has no setting for it; use GcpController.CROSSPLANE',
      networkTeardownWithoutProject: 'without a project the instance must refer to its network\'s object, and Config Connector '
        + 'never deletes it once that is gone; give Cloud.gcp a project',
    },
    caveats: {
      adoption:
        'Config Connector replaces all of an adopted instance\'s settings: a maintenance window, deny period, password policy, ' +
        'backup location or allocated range that you do not state or patch in is cleared, and point-in-time recovery is ' +
        'turned on; if its disk grows by itself, set maxStorage',
      instancePointInTime: 'Config Connector leaves a clone with its source\'s tier, flags and deletion protection; once it is '
        + 'ready, apply yours with `kubectl annotate sqlinstance <name> cnrm.cloud.google.com/last-changed-cookie-`',
    },
    copiesLabels: true,
  },
  kinds,
  network,
  database: (plan) => [...instances(plan), ...logins(plan)],
  connection,
};
