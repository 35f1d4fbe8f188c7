import { ADOPTION_POLICY, DELETION_POLICY, FINAL_SNAPSHOT, IGNORE_FIELD_DRIFT, REGION, SKIP_FINAL_SNAPSHOT } from './common';
import {
  CLUSTER_HEALTH, EXPORT_HEALTH, INSTANCE_HEALTH, LEAST_GROWTH_PERCENT, LIMIT, parameterGroupHealth, RESOURCE_HEALTH, SIZE,
} from './health';
import { AWS_FIELDS } from '../fields';
import { IGNORED_SIZE } from '../plan/tables';
import { rdsSafeguards } from '../rules';
import { fieldsOf } from '../../../model/cloud/fields';
import { DatabaseFields, fixed, FixedField, fromFields, KindInfo, reference, Reference } from '../../../model/cloud/kind';
import { isChosenLimit } from '../../../model/plan/max-storage';
import { annotation, path, textAt, under, valueAt } from '../../../util/paths';

const EC2 = 'ec2.services.k8s.aws';
const RDS = 'rds.services.k8s.aws';

type Details = Partial<KindInfo> & Pick<KindInfo, 'kind' | 'plural' | 'noun'>;

/**
 * Changing the region halts reconciliation.
 *
 * @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/reconciler.go
 */
const FIXED_REGION: FixedField = { path: annotation(REGION), effect: 'rejected' };

export function ackKind(group: string, details: Details): KindInfo {
  return {
    apiVersion: `${group}/v1alpha1`,
    role: 'foundation',
    health: RESOURCE_HEALTH,
    retainedWhen: { path: annotation(DELETION_POLICY), equals: 'retain' },
    adopts: annotation(ADOPTION_POLICY),
    writtenBack: [],
    references: [],
    ...details,
    fixed: [FIXED_REGION, ...(details.fixed ?? [])],
  };
}

function refTo(field: string, group: string, kind: string): Reference {
  return reference(`spec.${field}.from.name`, group, kind);
}

const VPC_REF = refTo('vpcRef', EC2, 'VPC');
const FIXED_VPC = fixed('ignored', 'spec', 'vpcID', 'vpcRef');

const DATA_REFERENCES = [
  refTo('dbSubnetGroupRef', RDS, 'DBSubnetGroup'),
  refTo('vpcSecurityGroupRefs', EC2, 'SecurityGroup'),
  reference('spec.masterUserPassword.name', '', 'Secret'),
];

const DATA_FIELDS: Partial<DatabaseFields> = {
  comparesLeadingVersionWhile: { field: path('spec.autoMinorVersionUpgrade'), oneOf: ['true', ''] },
  finalSnapshot: { field: annotation(SKIP_FINAL_SNAPSHOT), oneOf: ['false'] },
  finalSnapshotName: annotation(FINAL_SNAPSHOT),
};

const PARAMETER_GROUP = {
  role: 'replaceable',
  cloudName: path('spec.name'),
  fixed: [...fixed('replaces', 'spec', 'name'), ...fixed('ignored', 'spec', 'family', 'description')],
  safeguards: rdsSafeguards((parameter) => ['spec', 'parameterOverrides', parameter]),
} as const;

export const kinds: readonly KindInfo[] = [
  ackKind(EC2, {
    kind: 'VPC',
    plural: 'vpcs',
    noun: 'VPC',
    fixed: fixed('rejected', 'spec', 'cidrBlocks'),
    writtenBack: under('spec', 'enableNetworkAddressUsageMetrics', 'instanceTenancy'),
  }),
  ackKind(EC2, { kind: 'InternetGateway', plural: 'internetgateways', noun: 'internet gateway', references: [VPC_REF] }),
  ackKind(EC2, {
    kind: 'VPCPeeringConnection',
    plural: 'vpcpeeringconnections',
    noun: 'VPC peering',
    fixed: [...FIXED_VPC, ...fixed('ignored', 'spec', 'peerVPCID')],
    references: [VPC_REF],
  }),
  ackKind(EC2, {
    kind: 'RouteTable',
    plural: 'routetables',
    noun: 'route table',
    fixed: FIXED_VPC,
    references: [
      VPC_REF,
      refTo('routes.gatewayRef', EC2, 'InternetGateway'),
      refTo('routes.vpcPeeringConnectionRef', EC2, 'VPCPeeringConnection'),
    ],
  }),
  ackKind(EC2, {
    kind: 'Subnet',
    plural: 'subnets',
    noun: 'subnet',
    fixed: [...FIXED_VPC, ...fixed('ignored', 'spec', 'cidrBlock', 'availabilityZone')],
    references: [VPC_REF, refTo('routeTableRefs', EC2, 'RouteTable')],
  }),
  ackKind(EC2, {
    kind: 'SecurityGroup',
    plural: 'securitygroups',
    noun: 'security group',
    cloudName: path('spec.name'),
    fixed: [...FIXED_VPC, ...fixed('ignored', 'spec', 'name', 'description')],
    references: [VPC_REF],
    admits: path('spec.ingressRules.ipRanges.cidrIP'),
  }),
  ackKind(RDS, {
    kind: 'DBSubnetGroup',
    plural: 'dbsubnetgroups',
    noun: 'subnet group',
    cloudName: path('spec.name'),
    fixed: fixed('replaces', 'spec', 'name'),
    references: [refTo('subnetRefs', EC2, 'Subnet')],
  }),
  ackKind(RDS, {
    kind: 'DBParameterGroup',
    plural: 'dbparametergroups',
    noun: 'parameter group',
    health: parameterGroupHealth('db-parameter-group'),
    ...PARAMETER_GROUP,
  }),
  ackKind(RDS, {
    kind: 'DBClusterParameterGroup',
    plural: 'dbclusterparametergroups',
    noun: 'cluster parameter group',
    health: parameterGroupHealth('db-cluster-parameter-group'),
    ...PARAMETER_GROUP,
  }),
  ackKind(RDS, {
    kind: 'DBInstance',
    plural: 'dbinstances',
    noun: 'RDS instance',
    role: 'database',
    health: INSTANCE_HEALTH,
    cloudName: path('spec.dbInstanceIdentifier'),
    references: [...DATA_REFERENCES, refTo('dbParameterGroupRef', RDS, 'DBParameterGroup')],
    ...fromFields(fieldsOf(AWS_FIELDS, 'spec', ['ack', 'DBInstance']), {
      ...DATA_FIELDS,
      leastGrowthPercent: LEAST_GROWTH_PERCENT,
      keepsLargerDisk: (instance) => textAt(instance, annotation(IGNORE_FIELD_DRIFT)).includes(IGNORED_SIZE)
        && isChosenLimit(valueAt(instance, SIZE), valueAt(instance, LIMIT)),
      followerOf: under('spec', 'sourceDBInstanceIdentifier', 'dbClusterIdentifier'),
      inheritsFrom: [path('spec.dbSnapshotIdentifier'), annotation(ADOPTION_POLICY)],
    }),
  }),
  ackKind(RDS, {
    kind: 'DBCluster',
    plural: 'dbclusters',
    noun: 'Aurora cluster',
    role: 'database',
    health: CLUSTER_HEALTH,
    cloudName: path('spec.dbClusterIdentifier'),
    references: [...DATA_REFERENCES, refTo('dbClusterParameterGroupRef', RDS, 'DBClusterParameterGroup')],
    ...fromFields(fieldsOf(AWS_FIELDS, 'spec', ['ack', 'DBCluster']), {
      ...DATA_FIELDS,
      inheritsFrom: [...under('spec', 'snapshotIdentifier', 'sourceDBClusterIdentifier'), annotation(ADOPTION_POLICY)],
    }),
  }),
  {
    apiVersion: 'services.k8s.aws/v1alpha1',
    kind: 'FieldExport',
    plural: 'fieldexports',
    noun: 'field export',
    role: 'replaceable',
    health: EXPORT_HEALTH,
    fixed: [],
    writtenBack: [],
    references: [
      reference('spec.from.resource.name', RDS, 'DBInstance'),
      reference('spec.from.resource.name', RDS, 'DBCluster'),
      reference('spec.to.name', '', 'Secret'),
    ],
  },
];
