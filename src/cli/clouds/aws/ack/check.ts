/**
 * What ACK mishandles.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/tree/v1.11.1/pkg/resource
 * @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/reconciler.go
 */
import { checkRequired } from '../check/rds';
import { SHARED_RULES } from '../check/shared';
import { conflict, Field } from '../../../check/field';
import { checkPassword } from '../../../check/references';
import { ControllerChecks, forDatabases, forKinds, Link, Presence, Subject } from '../../../check/subject';
import {
  ADOPTION_POLICY, DELETION_POLICY, FINAL_SNAPSHOT, IGNORE_FIELD_DRIFT, REGION, SKIP_FINAL_SNAPSHOT,
} from '../../../../clouds/aws/ack/common';
import { ackKind } from '../../../../clouds/aws/ack/kinds';
import { clusterParametersFinding, LEAVES_PROXY_EMPTY, SHRINKS_GROWN_STORAGE } from '../../../../clouds/aws/ack/validate';
import { reference } from '../../../../model/cloud/kind';
import { Manifest } from '../../../../util/manifest';
import { annotation, path, textAt } from '../../../../util/paths';

const RDS = 'rds.services.k8s.aws';

/** Each reference, with the field that takes the id itself. */
const ALTERNATIVES = {
  dbSubnetGroupRef: 'dbSubnetGroupName',
  dbParameterGroupRef: 'dbParameterGroupName',
  dbClusterParameterGroupRef: 'dbClusterParameterGroupName',
  vpcSecurityGroupRefs: 'vpcSecurityGroupIDs',
  kmsKeyRef: 'kmsKeyID',
  subnetRefs: 'subnetIDs',
  vpcRef: 'vpcID',
};

const SNAPSHOT_REFERENCES = [
  reference('spec.dbInstanceIdentifierRef.from.name', RDS, 'DBInstance'),
  reference('spec.dbClusterIdentifierRef.from.name', RDS, 'DBCluster'),
];

function presence(manifest: Manifest): Presence {
  if (textAt(manifest, annotation('services.k8s.aws/read-only')) === 'true') {
    return 'observed';
  }
  return textAt(manifest, annotation(ADOPTION_POLICY)) === 'adopt' ? 'existing' : 'new';
}

function links(subject: Subject): Link[] {
  const all = subject.linksBy([...(subject.info?.references ?? []), ...SNAPSHOT_REFERENCES]);
  // An export may read from any kind of any controller, which it names in any case.
  const exported = subject.setting('from.resource.kind').text?.toLowerCase();
  return subject.kind === 'FieldExport' ? all.filter(({ to }) => to.kind.toLowerCase() === exported) : all;
}

function checkAnnotations(subject: Subject): void {
  const deletion = subject.annotation(DELETION_POLICY);
  deletion.mishandled(
    deletion.text &&
    !['delete', 'retain'].includes(deletion.text) && {
      id: 'invalid-annotation',
      reason: 'ACK treats every value except "delete" as "retain"',
      fix: 'use "delete" or "retain"',
    },
  );
  const adoption = subject.annotation(ADOPTION_POLICY);
  adoption.mishandled(
    adoption.text &&
    !['adopt', 'adopt-or-create'].includes(adoption.text) && {
      id: 'invalid-annotation',
      reason: 'ACK has no such policy',
      fix: 'use "adopt" or "adopt-or-create"',
    },
  );
}

function checkAlternatives(subject: Subject): void {
  for (const [name, id] of Object.entries(ALTERNATIVES)) {
    const both = [name, id].every((key) => subject.setting(key).each().length > 0);
    subject
      .setting(id)
      .refused(both && subject.isNew && conflict(
        `ACK accepts either this field or ${name}, and not both`,
        'remove one of the two',
      ));
  }
}

function checkFinalSnapshot(subject: Subject): void {
  const [skip, name] = [SKIP_FINAL_SNAPSHOT, FINAL_SNAPSHOT].map((key) => subject.annotation(key));
  name.mishandled(
    name.isSet &&
    !skip.isSet && {
      id: 'ignored-field',
      reason: 'ACK skips the final snapshot by default, even when it has a name',
      fix: `add the annotation ${SKIP_FINAL_SNAPSHOT}: "false"`,
    },
  );
  skip.mishandled(
    skip.text === 'false' &&
    !name.isSet && {
      id: 'deletion-hangs',
      reason: 'RDS refuses to delete the database without a name for its final snapshot',
      fix: `add the annotation ${FINAL_SNAPSHOT}`,
    },
  );
}

function ignoresDriftOf(subject: Subject, field: Field): boolean {
  return String(subject.annotation(IGNORE_FIELD_DRIFT).value)
    .split(',')
    .some((name) => name.trim() === field.path.join('.'));
}

/** ACK compares the spec with RDS's answer as text. */
function checkDrift(subject: Subject): void {
  const neverSynced = (field: Field, differs: boolean | undefined, form: string, fix: string): void =>
    field.mishandled(
      differs &&
      !ignoresDriftOf(subject, field) && {
        id: 'never-synced',
        reason: `RDS reports the value ${form}, so ACK always sees a difference and never reports the object as synced`,
        fix,
      },
    );
  for (const field of [subject.cloudName, subject.setting('preferredMaintenanceWindow')]) {
    neverSynced(field, /[A-Z]/.test(field.text ?? ''), 'in lowercase', `use "${field.text?.toLowerCase()}"`);
  }
  const key = subject.setting('kmsKeyID');
  neverSynced(key, key.text !== undefined && !/^arn:.*:key\//.test(key.text), "as the key's ARN", 'use that ARN');

  const [size, limit] = [subject.setting('allocatedStorage'), subject.setting('maxAllocatedStorage')];
  limit.mishandled(
    (limit.number ?? 0) > (size.number ?? Infinity) &&
    !ignoresDriftOf(subject, size) && {
      id: 'storage-drift',
      reason: SHRINKS_GROWN_STORAGE,
      fix: `remove it, or turn on ACK's feature gate IgnoreFieldDrift and annotate ${IGNORE_FIELD_DRIFT}: spec.allocatedStorage`,
    },
  );
}

function checkSources(subject: Subject): void {
  const [snapshot, primary, name] = ['dbSnapshotIdentifier', 'sourceDBInstanceIdentifier', 'dbName'].map((key) =>
    subject.setting(key),
  );
  primary.mishandled(
    primary.isSet &&
    snapshot.isSet && {
      id: 'ignored-field',
      reason: 'ACK restores the snapshot in dbSnapshotIdentifier, and creates no replica',
      fix: 'remove one of the two',
    },
  );
  name.refused(
    name.isSet &&
    snapshot.isSet &&
    subject.isNew &&
    /^(postgres|mysql|mariadb)$/.test(subject.setting('engine').text ?? '') &&
    conflict('a restored instance has the databases of its snapshot'),
  );
}

function checkSecretType(subject: Subject): void {
  const type = checkPassword(subject, subject.setting('masterUserPassword')).secret?.root.at('type');
  type?.mishandled(
    type.text &&
    type.text !== 'Opaque' && {
      id: 'secret-not-opaque',
      reason: 'ACK reads a password only from a Secret of the type Opaque',
      fix: 'remove it',
    },
  );
}

/** @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/field_export_reconciler.go */
function checkExport(subject: Subject): void {
  const field = subject.setting('from.path');
  const kind = subject.setting('from.resource.kind').text?.toLowerCase();
  const [wrong, right] =
    kind === 'dbcluster' ? ['.status.endpoint.address', '.status.endpoint'] : ['.status.endpoint', '.status.endpoint.address'];
  field.mishandled(
    ['dbinstance', 'dbcluster'].includes(kind ?? '') &&
    field.text === wrong && {
      id: 'empty-export',
      reason: 'a FieldExport copies only a string, a number or a boolean, and this kind has none at this path',
      fix: `use "${right}"`,
    },
  );
}

export const checks: ControllerChecks = {
  groups: /(^|\.)services\.k8s\.aws$/,
  settings: [path('spec')],
  otherKinds: [ackKind(RDS, { kind: 'DBProxy', plural: 'dbproxies', noun: 'RDS Proxy' })],
  presence,
  links,
  // A namespace can be bound to an account of its own.
  location: (subject) => [subject.manifest.metadata.namespace, subject.annotation(REGION).text],
  rules: [
    ...SHARED_RULES,
    checkAnnotations,
    checkAlternatives,
    forDatabases(checkFinalSnapshot, checkDrift, checkSources, checkSecretType),
    forDatabases((subject) => checkRequired(subject, ['masterUsername', 'masterUserPassword'])),
    forKinds(['FieldExport'], checkExport),
    forKinds(['DBClusterParameterGroup'], (group) => {
      const parameters = group.setting('parameterOverrides');
      parameters.mishandled(group.isNew && clusterParametersFinding(parameters.entries().length));
    }),
    forKinds(['DBProxy'], (proxy) =>
      proxy.setting('name').mishandled({
        id: 'proxy-without-target',
        reason: LEAVES_PROXY_EMPTY,
        fix: 'run `aws rds register-db-proxy-targets` once the proxy exists, and waive this finding',
      }),
    ),
  ],
};
