import { awsKind, EC2, ec2Kinds, OWN_TAGS } from './ec2-kinds';
import { APPLY_METHODS } from './parameters';
import { PASSWORD_FROM } from './password';
import { AWS_FIELDS, AwsColumn } from '../fields';
import { failedRdsState } from '../rds-states';
import { rdsSafeguards } from '../rules';
import { DEPENDENT_HEALTH, field, INIT, instanceHealth, NAMED, OBSERVED, refTo, secretRef, SPEC } from '../../upjet/kind';
import { fieldsOf } from '../../../model/cloud/fields';
import { DatabaseFields, fixed, fromFields, KindInfo } from '../../../model/cloud/kind';
import { isChosenLimit } from '../../../model/plan/max-storage';
import { annotation, path, under, valueAt } from '../../../util/paths';

const RDS = 'rds.aws.m.upbound.io';

const SECURITY_GROUP_REF = refTo('vpcSecurityGroupIdRefs', EC2, 'SecurityGroup');

const DATA_FIELDS: Partial<DatabaseFields> = {
  // The provider refuses to delete without a snapshot unless it is told to skip it.
  finalSnapshot: { field: field('skipFinalSnapshot'), oneOf: ['false', ''] },
  // Only a database with a source names its encryption in `initProvider`.
  inheritsFrom: under(INIT, 'snapshotIdentifier', 'restoreToPointInTime', 'storageEncrypted'),
};

function settingsOf(columns: readonly AwsColumn[], database: Partial<DatabaseFields>): Partial<KindInfo> {
  const settings = fromFields(fieldsOf(AWS_FIELDS, SPEC, columns), database);
  return { ...settings, writtenBack: [...OWN_TAGS, ...settings.writtenBack] };
}

const LATE_PASSWORD = { path: annotation(PASSWORD_FROM.name), to: { group: '', kind: 'Secret' } };

const PARAMETER_GROUP = {
  ...NAMED,
  role: 'replaceable',
  fixed: fixed('rejected', SPEC, 'family', 'description'),
  writtenBack: OWN_TAGS,
  safeguards: [APPLY_METHODS.declared, APPLY_METHODS.sent]
    .flatMap((list) => rdsSafeguards((parameter) => [...list, `name=${parameter}`, 'value'])),
} as const;

export const kinds: readonly KindInfo[] = [
  ...ec2Kinds,
  awsKind(RDS, {
    ...NAMED,
    kind: 'SubnetGroup',
    plural: 'subnetgroups',
    noun: 'subnet group',
    writtenBack: [...OWN_TAGS, field('subnetIds')],
    references: [refTo('subnetIdRefs', EC2, 'Subnet')],
  }),
  awsKind(RDS, { kind: 'ParameterGroup', plural: 'parametergroups', noun: 'parameter group', ...PARAMETER_GROUP }),
  awsKind(RDS, {
    kind: 'ClusterParameterGroup',
    plural: 'clusterparametergroups',
    noun: 'cluster parameter group',
    ...PARAMETER_GROUP,
  }),
  awsKind(RDS, {
    kind: 'Instance',
    plural: 'instances',
    noun: 'RDS instance',
    role: 'database',
    health: instanceHealth('replicateSourceDb', ['address'], [failedRdsState(path(`${OBSERVED}.status`))]),
    cloudName: field('identifier'),
    references: [SECURITY_GROUP_REF, secretRef('passwordSecretRef'), LATE_PASSWORD],
    ...settingsOf(['crossplane', 'Instance'], {
      ...DATA_FIELDS,
      leastGrowthPercent: 10,
      retriesUpgrade: true,
      keepsLargerDisk: (instance) =>
        isChosenLimit(valueAt(instance, field('allocatedStorage')), valueAt(instance, field('maxAllocatedStorage'))),
      followerOf: under(SPEC, 'replicateSourceDb', 'replicateSourceDbRef'),
    }),
  }),
  awsKind(RDS, {
    ...NAMED,
    kind: 'Cluster',
    plural: 'clusters',
    noun: 'Aurora cluster',
    role: 'database',
    health: instanceHealth('replicationSourceIdentifier', ['endpoint']),
    references: [SECURITY_GROUP_REF, secretRef('masterPasswordSecretRef'), LATE_PASSWORD],
    ...settingsOf(['crossplane', 'Cluster'], DATA_FIELDS),
  }),
  awsKind(RDS, {
    ...NAMED,
    kind: 'ClusterInstance',
    plural: 'clusterinstances',
    noun: 'Aurora instance',
    role: 'database',
    health: DEPENDENT_HEALTH,
    ...settingsOf(['ClusterInstance'], {
      followerOf: under(SPEC, 'clusterIdentifier', 'clusterIdentifierRef'),
    }),
  }),
];
