import { connection, exporters } from './connection';
import { groups } from './groups';
import { cluster, instances } from './instances';
import { kinds } from './kinds';
import { network } from './network';
import { AwsPlan } from '../../plan/types';
import { Backend } from '../backend';

/** AWS Controllers for Kubernetes: the ec2 and rds controllers. */
export const backend: Backend<AwsPlan> = {
  limits: {
    unsupported: {
      maxStorage:
        'once the storage has grown, ACK asks RDS to shrink it and stops syncing; ' +
        'raise storage by hand, or use AwsController.CROSSPLANE',
      instancePointInTime:
        'ACK restores only Aurora to a point in time; restore a snapshot, or use AwsController.CROSSPLANE',
      auroraMajorVersion:
        "ACK compares a cluster's version as text and would never see it synced; " +
        'use a full version, such as "16.4" or "8.0.mysql_aurora.3.08.0"',
      clusterPasswordChange:
        'ACK gives up on a cluster whose new password does not exist yet; put one in a Secret and use Credentials.fromSecret',
      connectionPooling: 'ACK never registers a database with an RDS Proxy; run a pooler such as PgBouncer in the cluster',
    },
    comparesLeadingVersionOnly: true,
  },
  kinds,
  network,
  database: (plan) => [...groups(plan), ...(plan.cluster ? cluster(plan, plan.cluster) : instances(plan))],
  connection,
  exporters,
};
