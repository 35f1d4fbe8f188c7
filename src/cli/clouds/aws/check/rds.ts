/** What RDS refuses of an instance or a cluster, whichever controller asks. */
import { databaseNamedBy, engineOf, isCluster, isRestored } from './engine';
import { checkArnRegion, regionOf } from './region';
import { checkStorage } from './storage';
import { checkWindows } from './windows';
import { WITHDRAWN } from './withdrawn';
import { conflict, missing } from '../../../check/field';
import { checkPassword } from '../../../check/references';
import { checkSafety, follows } from '../../../check/safety';
import { forDatabases, CheckRule, Subject } from '../../../check/subject';
import { withdrawnRule } from '../../../check/withdrawn';
import {
  classFinding, engineFinding, majorOf, reservedFinding, supportFinding, versionFinding,
} from '../../../../clouds/aws/catalog';
import { AWS_NAMING } from '../../../../clouds/aws/naming';
import { SERVERLESS_CLASS } from '../../../../clouds/aws/plan/machines';
import { MAX_BACKUP_DAYS, PORTS, WITHOUT_INSIGHTS } from '../../../../clouds/aws/plan/tables';
import {
  auroraClassFinding, autoPauseFinding, capacityFinding, finalSnapshotFinding, replicaBackupsFinding,
} from '../../../../clouds/aws/rules';
import { ENGINES } from '../../../../model/plan/engine';
import { SYSTEM_DATABASES } from '../../../../model/plan/sql-names';

const PASSWORDS = ['masterUserPassword', 'passwordSecretRef', 'masterPasswordSecretRef', 'masterUserPasswordSecretRef'];
const PRIMARIES = ['sourceDBInstanceIdentifier', 'replicateSourceDb', 'sourceDBInstanceID'];

const RESERVED = { id: 'reserved-name', reason: 'RDS reserves this name', fix: 'choose another, such as "app"' };

function checkEngine(subject: Subject): void {
  const { engine, version, name, isAurora } = engineOf(subject);
  const versionField = subject.setting('engineVersion');
  const retired = subject.isNew && version && versionFinding(engine, version);
  versionField.unsafe(!retired && version && supportFinding(engine, version));
  if (!subject.isNew) {
    return;
  }
  subject.setting('engine').refused(engine && engineFinding(engine));
  versionField.refused(retired && { ...retired, fix: `${retired.fix}; if the database exists already, waive this finding` });

  const machine = subject.field(subject.info?.database?.machine);
  const { text: instanceClass = '' } = machine;
  const order = { engine, version, region: regionOf(subject).text };
  machine.refused(instanceClass && ((isAurora && auroraClassFinding(instanceClass)) || classFinding(instanceClass, order)));
  const insights = subject.row('queryInsights');
  insights.refused(
    insights.isOn &&
    name &&
    WITHOUT_INSIGHTS[name]?.test(instanceClass) &&
    conflict(`${instanceClass} has no Performance Insights for ${engine}`, 'set it to false, or use a larger instance class'),
  );
}

function checkParameterFamily(subject: Subject): void {
  const { engine, version, name } = engineOf(subject);
  for (const {
    field,
    targets: [group],
  } of subject.links.filter(({ to }) => to.kind.endsWith('ParameterGroup'))) {
    const family = group?.setting('family', 'dbParameterGroupFamily').text?.toLowerCase();
    const wanted = name && version && engine + majorOf(engine, version);
    field.refused(
      family &&
      wanted &&
      family !== wanted && {
        id: 'wrong-family',
        reason: `that parameter group is for ${family}`,
        fix: `use one of the family ${wanted}`,
      },
    );
  }
}

function checkNames(subject: Subject): void {
  const { name } = engineOf(subject);
  if (!subject.isNew) {
    return;
  }
  // RDS takes capitals, and stores the name in lowercase.
  subject.cloudName.refusedAsName(AWS_NAMING.identifier, 'RDS', subject.cloudName.text?.toLowerCase());
  if (name === undefined || isRestored(subject) || follows(subject)) {
    return;
  }
  const { dialect } = ENGINES[name];
  const [user, database] = [subject.row('username'), subject.row('databaseName')];
  user.refusedAsName(AWS_NAMING.username(dialect), 'RDS');
  user.refused(
    user.text && (AWS_NAMING.reservedUsers(dialect).test(user.text) ? RESERVED : reservedFinding(user.text, dialect, 'user')),
  );
  database.refusedAsName(AWS_NAMING.databaseName, 'RDS');
  database.refused(
    database.text &&
    (SYSTEM_DATABASES[dialect].includes(database.text.toLowerCase())
      ? RESERVED
      : reservedFinding(database.text, dialect, 'database')),
  );
}

/** @see https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_CreateDBInstance.html */
function checkMasterPassword(subject: Subject): void {
  const { name } = engineOf(subject);
  const reference = subject.setting(...PASSWORDS);
  reference.refused(
    reference.isSet &&
    subject.setting('manageMasterUserPassword').isOn &&
    conflict('with manageMasterUserPassword, RDS makes the password itself', 'remove one of the two'),
  );
  const { field, text } = checkPassword(subject, reference);
  const most = name === undefined || ENGINES[name].dialect === 'postgresql' ? 128 : 41;
  field?.refused(
    text &&
    (!/^[!-~]+$/.test(text) || /[/"@]/.test(text) || text.length < 8 || text.length > most) && {
      id: 'invalid-password',
      reason: `RDS refuses it as a master password${text.endsWith('\n') ? ', and it ends with a line break' : ''}`,
      fix: `use 8 to ${most} printable ASCII characters, without spaces and /"@`,
    },
  );
}

function checkSettings(subject: Subject): void {
  const days = { min: isCluster(subject) ? 1 : 0, max: MAX_BACKUP_DAYS };
  subject.setting('backupRetentionPeriod').refusedOutside(days, 'RDS does not keep backups for this many days');
  subject.setting('port').refusedOutside(PORTS, 'RDS does not listen on this port');

  const interval = subject.setting('monitoringInterval');
  const role = subject.setting(...['ARN', 'Arn', 'Ref', 'ArnRef', 'ArnSelector'].map((end) => `monitoringRole${end}`));
  interval.refusedUnless([0, 1, 5, 10, 15, 30, 60], 'Enhanced Monitoring has no such interval');
  interval.refused(
    interval.number &&
    !role.isSet &&
    subject.isNew &&
    missing('Enhanced Monitoring needs an IAM role, and none is given', "add the monitoring role's ARN, or use 0"),
  );

  const zone = subject.setting('availabilityZone');
  zone.refused(
    subject.isNew &&
    zone.isSet &&
    subject.row('highAvailability').isOn &&
    conflict('RDS chooses the zones of a Multi-AZ instance'),
  );

  const key = subject.setting('kmsKeyID', 'kmsKeyId', 'kmsKeyRef', 'kmsKeyIdRef', 'kmsKeyIdSelector');
  checkArnRegion(subject, key, 'KMS key');
  key.refused(
    key.isSet &&
    subject.isNew &&
    !isRestored(subject) &&
    !follows(subject) &&
    subject.setting('storageEncrypted').isOff &&
    conflict('a KMS key needs encrypted storage', 'set storageEncrypted to true'),
  );

  const [source, final] = [
    subject.setting('dbSnapshotIdentifier', 'snapshotIdentifier'),
    subject.field(subject.info?.database?.finalSnapshotName),
  ];
  source.mishandled(source.text && final.text && finalSnapshotFinding(final.text, source.text));
}

function checkServerless(subject: Subject): void {
  const { engine, version } = engineOf(subject);
  for (const range of subject.row('serverless').each()) {
    const [least, most] = [range.at('minCapacity'), range.at('maxCapacity')];
    least.refused(
      least.number !== undefined &&
      (capacityFinding(least.number, 0) ?? (version && autoPauseFinding(least.number, engine, version))),
    );
    most.refused(most.number !== undefined && capacityFinding(most.number, Math.max(1, least.number ?? 0)));
  }
}

function checkMember(subject: Subject): void {
  const membership = subject.setting(
    ...['dbClusterIdentifier', 'clusterIdentifier'].flatMap((name) => [name, `${name}Ref`, `${name}Selector`]),
  );
  if (isCluster(subject) || !subject.isNew || !engineOf(subject).isAurora) {
    return;
  }
  membership.refused(
    !membership.isSet && missing('an Aurora instance is a member of a cluster', "give the cluster's identifier"),
  );
  for (const name of [
    ...PASSWORDS,
    'backupRetentionPeriod',
    'deletionProtection',
    'vpcSecurityGroupIDs',
    'vpcSecurityGroupRefs',
  ]) {
    subject
      .setting(name)
      .refused(
        membership.isSet &&
        !subject.setting(name).isOff &&
        conflict('on Aurora only the cluster has this setting', 'move it to the cluster'),
      );
  }
  const cluster = databaseNamedBy(subject, 'Cluster', 'dbClusterIdentifier', 'clusterIdentifier');
  const machine = subject.field(subject.info?.database?.machine);
  machine.refused(
    machine.text === SERVERLESS_CLASS &&
    cluster?.isNew &&
    !cluster.row('serverless').isSet &&
    missing('its cluster has no Serverless v2 scaling configuration', 'give the cluster one, with minCapacity and maxCapacity'),
  );
}

function checkReplica(subject: Subject): void {
  const field = subject.setting(...PRIMARIES, 'replicateSourceDbRef', 'replicateSourceDbSelector');
  if (!field.isSet || !subject.isNew) {
    return;
  }
  const primary = databaseNamedBy(subject, 'Instance', ...PRIMARIES);
  const kept = primary?.setting('backupRetentionPeriod');
  field.refused(
    primary?.isNew &&
    (kept?.number === 0 || (!kept?.isSet && !hasBackups(primary))) && {
      id: 'replica-needs-backups',
      reason: 'its primary has no automated backups, and RDS needs them to create a read replica',
      fix: "set the primary's backupRetentionPeriod to 1 or more",
    },
  );
  const { engine, version } = engineOf(subject);
  const days = subject.setting('backupRetentionPeriod');
  days.refused(days.number && version && replicaBackupsFinding(engine, version));
}

/** RDS's own default is one day, and the Terraform provider under Upjet sends 0 for an instance. */
function hasBackups({ kind }: Subject): boolean {
  return kind !== 'Instance';
}

export const RDS_RULE: CheckRule = forDatabases(
  checkEngine,
  withdrawnRule(WITHDRAWN),
  checkParameterFamily,
  checkNames,
  checkMasterPassword,
  checkStorage,
  checkWindows,
  checkSettings,
  checkServerless,
  checkMember,
  checkReplica,
  (subject) => checkSafety(subject, { hasBackups: hasBackups(subject), isRestored: isRestored(subject) }),
);

/**
 * Asks for what RDS needs to create an empty database, and the CRDs do not.
 *
 * @param names this controller's fields for the master user and its password
 */
export function checkRequired(subject: Subject, [user, password]: readonly string[]): void {
  if (!subject.isNew || isRestored(subject) || follows(subject) || (engineOf(subject).isAurora && !isCluster(subject))) {
    return;
  }
  const managed = ['manageMasterUserPassword', 'autoGeneratePassword', 'passwordWoSecretRef', 'masterPasswordWoSecretRef'];
  const reason = 'RDS needs it for a new database';
  subject.setting(user).refused(!subject.setting(user).isSet && missing(reason, 'name the master user, such as "app"'));
  subject
    .setting(password)
    .refused(
      !subject.setting(password).isSet &&
      managed.every((name) => subject.setting(name).isOff) &&
      missing(reason, "name a Secret's key, or set manageMasterUserPassword to true"),
    );
  const size = subject.setting('allocatedStorage');
  size.refused(!isCluster(subject) && !size.isSet && missing(reason, 'give the storage in GiB, such as 20'));
}

/** EC2 takes any character in a tag, and RDS does not. */
export function checkTags(subject: Subject): void {
  const tags = subject.setting('tags');
  const { key, value } = AWS_NAMING.tags;
  if (/^(rds|database)\./.test(subject.manifest.apiVersion)) {
    tags.each('key').forEach((field) => field.refusedAsName(key, 'RDS'));
    tags.entries().forEach((field) => field.refusedAsName(key, 'RDS', field.key));
    [...tags.entries(), ...tags.each('value')].forEach((field) => field.refusedAsName(value, 'RDS'));
  }
}

export function checkParameters(subject: Subject): void {
  for (const { name, when, loss } of subject.info?.safeguards ?? []) {
    for (const field of 'field' in when ? subject.root.each(when.field) : []) {
      field.unsafe(/^(0|off|false)$/i.test(String(field.value)) && { id: `no-${name}`, reason: loss, fix: 'set it to "1"' });
    }
  }
}
