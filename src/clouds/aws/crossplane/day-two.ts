import { BACKUP_COPY } from './backup-copy';
import { awsKind, OWN_TAGS } from './ec2-kinds';
import { refusePeerTokens } from './validate';
import { metricAlarms } from '../day-two/alarms';
import { AwsPlan } from '../plan/types';
import { DEPENDENT_HEALTH, field, NAMED, OBSERVED, SPEC } from '../../upjet/kind';
import { managed, tagsOf } from '../../upjet/managed';
import { HealthRule, STALE } from '../../../health/rule';
import { BackendDayTwo } from '../../../model/cloud/day-two';
import { fixed } from '../../../model/cloud/kind';
import { RemovalPolicy } from '../../../model/props/removal-policy';
import { path } from '../../../util/paths';
import { MetricAlarm } from '../../../../imports/cloudwatch.aws.m.upbound.io';
import { ClusterSnapshot, Snapshot } from '../../../../imports/rds.aws.m.upbound.io';

const RDS = 'rds.aws.m.upbound.io';

const ALARM = awsKind('cloudwatch.aws.m.upbound.io', {
  ...NAMED,
  kind: 'MetricAlarm',
  plural: 'metricalarms',
  noun: 'alarm',
  role: 'replaceable',
  writtenBack: OWN_TAGS,
});

const STATE = path(`${OBSERVED}.status`);

/** The provider calls ready whatever it finds, even a snapshot that is still being taken. */
const SNAPSHOT_HEALTH: HealthRule = [
  STALE,
  { when: { field: STATE, oneOf: ['failed'] }, state: 'failed', text: 'RDS reports', quote: { field: STATE } },
  { when: { field: STATE, oneOf: ['creating'] }, state: 'waiting', text: 'RDS reports', quote: { field: STATE } },
  ...DEPENDENT_HEALTH.filter((clause) => clause !== STALE),
];

const ANY_SNAPSHOT = { role: 'replaceable', health: SNAPSHOT_HEALTH, writtenBack: OWN_TAGS } as const;

const SNAPSHOT = awsKind(RDS, {
  ...NAMED,
  ...ANY_SNAPSHOT,
  kind: 'Snapshot',
  plural: 'snapshots',
  noun: 'snapshot',
  fixed: fixed('rejected', SPEC, 'dbInstanceIdentifier'),
});

const CLUSTER_SNAPSHOT = awsKind(RDS, {
  ...ANY_SNAPSHOT,
  kind: 'ClusterSnapshot',
  plural: 'clustersnapshots',
  noun: 'cluster snapshot',
  cloudName: field('dbClusterSnapshotIdentifier'),
  fixed: fixed('rejected', SPEC, 'dbClusterSnapshotIdentifier', 'dbClusterIdentifier'),
});

export const dayTwo: BackendDayTwo<AwsPlan> = {
  kinds: { alarms: [ALARM], snapshots: [SNAPSHOT, CLUSTER_SNAPSHOT], backupCopies: [BACKUP_COPY] },

  alarms: (plan, alarms) => metricAlarms(plan, alarms).map(({ key, name, cloudName, instance, notify, dimension, spec }) => ({
    key,
    after: [instance.key],
    manifest: managed(MetricAlarm, plan, { name, externalName: cloudName, lifetime: 'disposable' }, {
      forProvider: {
        ...spec,
        region: plan.cloud.region,
        dimensions: { [dimension]: instance.identifier },
        alarmActions: [...notify],
        okActions: [...notify],
        tags: tagsOf(plan),
      },
    }),
  })),

  /**
   * A cluster's snapshot takes its name from a field, and its id is that name too.
   *
   * @see https://github.com/crossplane-contrib/provider-upjet-aws/blob/v2.6.0/config/externalname.go
   */
  snapshot(plan, { name, identifier }) {
    const owner = { ...plan, removal: RemovalPolicy.RETAIN };
    const options = { name, externalName: identifier, lifetime: 'replaced' } as const;
    const common = { region: plan.cloud.region, tags: tagsOf(plan) };
    const manifest = plan.cluster
      ? managed(ClusterSnapshot, owner, options, {
          forProvider: { ...common, dbClusterSnapshotIdentifier: identifier, dbClusterIdentifier: plan.identifier },
        })
      : managed(Snapshot, owner, options, { forProvider: { ...common, dbInstanceIdentifier: plan.identifier } });
    return { key: 'snapshot', manifest };
  },

  validateReplica(plan, fields) {
    if (plan.attachParameterGroup === false) {
      fields.problems.add(
        'aws.attachParameterGroup',
        false,
        "only ACK needs this option, since Crossplane's provider always attaches the group; remove it",
      );
    }
    refusePeerTokens(plan, fields);
  },

  replicaHost: ({ cluster }) => path(`${OBSERVED}.${cluster ? 'endpoint' : 'address'}`),
};
