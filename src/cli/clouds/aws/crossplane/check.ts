/**
 * What Crossplane's AWS providers mishandle.
 *
 * @see https://github.com/crossplane-contrib/provider-upjet-aws/blob/v2.6.0/config/namespaced/rds/config.go
 */
import { checkRequired } from '../check/rds';
import { SHARED_RULES } from '../check/shared';
import { checkInterpolation, MoreReferences, providerChecks } from '../../upjet/check';
import { follows } from '../../../check/safety';
import { forKinds, Subject } from '../../../check/subject';
import { isRetained } from '../../../input/predicates';

const SUBNET_GROUP = ['dbSubnetGroupName', 'rds', 'SubnetGroup'] as const;

const REFERENCES: MoreReferences = {
  Instance: [SUBNET_GROUP, ['parameterGroupName', 'rds', 'ParameterGroup'], ['replicateSourceDb', 'rds', 'Instance']],
  Cluster: [SUBNET_GROUP, ['dbClusterParameterGroupName', 'rds', 'ClusterParameterGroup']],
  ClusterInstance: [SUBNET_GROUP, ['dbParameterGroupName', 'rds', 'ParameterGroup'], ['clusterIdentifier', 'rds', 'Cluster']],
  Snapshot: [['dbInstanceIdentifier', 'rds', 'Instance']],
  ClusterSnapshot: [['dbClusterIdentifier', 'rds', 'Cluster']],
};

function checkDatabase(subject: Subject): void {
  const { manifest, info, kind } = subject;
  const names = kind === 'Cluster' ? ['masterUsername', 'masterPasswordSecretRef'] : ['username', 'passwordSecretRef'];
  // We adopt a database that may be deleted with a spec that cannot create one.
  if (!subject.isOurs) {
    checkRequired(subject, names);
  }

  const generate = subject.setting('autoGeneratePassword');
  generate.mishandled(generate.isOn && !subject.setting(names[1]).isSet && {
    id: 'ignored-field',
    reason: 'the provider needs a Secret to write the generated password to, and none is named',
    fix: `add ${names[1]}`,
  });

  // With deletion protection on, the object must be edited before its deletion anyway.
  const skip = subject.setting('skipFinalSnapshot');
  const isDeleted = info && !isRetained(manifest, info) && subject.setting('deletionProtection').isOff && !follows(subject);
  skip.mishandled(isDeleted && skip.isOff && !subject.setting('finalSnapshotIdentifier').isSet && {
    id: 'deletion-hangs',
    reason: 'the provider refuses to delete the database without a name for its final snapshot',
    fix: 'add finalSnapshotIdentifier, or set it to true',
  });
}

export const checks = providerChecks(/\.aws\.((m\.)?upbound|crossplane)\.io$/, REFERENCES, [
  ...SHARED_RULES,
  forKinds(['Instance', 'Cluster'], checkDatabase),
  forKinds(['ParameterGroup', 'ClusterParameterGroup'], (group) => checkInterpolation(group.setting('parameter').each('value'))),
]);
