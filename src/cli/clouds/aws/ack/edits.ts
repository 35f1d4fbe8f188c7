/**
 * The edits that ACK cannot apply. It sends RDS only the fields that differ and are set.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/tree/v1.11.1/pkg/resource/db_instance
 */
import { subnetsInUse } from '../edits';
import {
  autoscalingEnds, changes, dangerOf, ObjectEdit, removes, TABLE_NAME_CASE, tableNameCase, valuesOf, WorkaroundFinding,
  workaroundRule,
} from '../../edits';
import { detailRule, fieldRule } from '../../../diff/field-rule';
import { note } from '../../../diff/finding';
import { DiffRule } from '../../../diff/rule';
import { Described } from '../../../input/objects';
import { IGNORE_FIELD_DRIFT } from '../../../../clouds/aws/ack/common';
import { resetArgument } from '../../../../clouds/aws/ack/groups';
import { STATED } from '../../../../clouds/aws/ack/health';
import { STRIPED_GP3 } from '../../../../clouds/aws/plan/tables';
import { IGNORED_FIELDS, PENDING_ARGUMENTS, UNDO_ARGUMENTS } from '../../../../model/cloud/upkeep';
import { Manifest } from '../../../../util/manifest';
import { annotation, path, textAt, under, valueAt } from '../../../../util/paths';
import { shellWord } from '../../../../util/quoting';

const GROUP = 'rds.services.k8s.aws';
const CAPACITY = 'serverlessV2ScalingConfiguration';
const OVERRIDES = path('spec.parameterOverrides');
const NOTICING = [UNDO_ARGUMENTS, ...Object.values(STATED).map((stated) => stated.annotation)].map(annotation);
const IGNORE_DRIFT = 'remove ignoreFieldDrift: false from Cloud.aws, both for Controllers and for this database';

/** A new value in one of these is sent, so the request is not empty. */
const SENT_FOR_ANY = [
  'autoMinorVersionUpgrade',
  'dbInstanceClass',
  'monitoringInterval',
  'monitoringRoleARN',
  'preferredMaintenanceWindow',
  'publiclyAccessible',
];

/** The same, except on an Aurora instance. */
const SENT_OUTSIDE_AURORA = [
  'allocatedStorage',
  'backupRetentionPeriod',
  'copyTagsToSnapshot',
  'dbParameterGroupRef',
  'deletionProtection',
  'engineVersion',
  'iops',
  'masterUserPassword',
  'maxAllocatedStorage',
  'multiAZ',
  'performanceInsightsEnabled',
  'preferredBackupWindow',
  'storageThroughput',
  'storageType',
];

/** RDS always reports these, and ACK fills them in again only after a request that succeeded. */
const ALWAYS_REPORTED = ['preferredBackupWindow', 'preferredMaintenanceWindow', 'caCertificateIdentifier'];

function ignoredBy(manifest: Manifest): string {
  return textAt(manifest, annotation(IGNORE_FIELD_DRIFT)) || textAt(manifest, annotation(IGNORED_FIELDS));
}

/** What must follow a command whose effect ACK does not report, so that the object is healthy again. */
function confirmation({ before, after: { kind, metadata: { name, namespace } } }: ObjectEdit): string {
  const object = `${kind.toLowerCase()}s.${GROUP} ${shellWord(name)}${namespace ? ` -n ${shellWord(namespace)}` : ''}`;
  return textAt(before, annotation(UNDO_ARGUMENTS)) && ` && kubectl annotate ${object} ${PENDING_ARGUMENTS}-`;
}

/** An edit of a DBInstance or DBCluster, by the names of its spec's fields. */
class SpecEdit {
  constructor(public readonly edit: ObjectEdit) {}

  public values<Value>(field: string): [Value | undefined, Value | undefined] {
    return valuesOf<Value>(this.edit, path(`spec.${field}`));
  }

  public now<Value>(field: string): Value | undefined {
    return this.values<Value>(field)[1];
  }

  /** The size is on the list too, but the writer Job has ACK apply a new one. */
  public ignores(field: string): boolean {
    return field !== 'allocatedStorage' && ignoredBy(this.edit.after).split(/\s*,\s*/).includes(`spec.${field}`);
  }

  public changes(field: string): boolean {
    return changes(this.edit, path(`spec.${field}`)) && !this.ignores(field);
  }

  public removes(field: string): boolean {
    return removes(this.edit, path(`spec.${field}`)) && !this.ignores(field);
  }

  public sends(field: string): boolean {
    return this.changes(field) && this.now(field) !== undefined;
  }

  public get inAurora(): boolean {
    return this.now('dbClusterIdentifier') !== undefined;
  }

  /** The workaround of making the change with the AWS CLI. */
  public byHand(flags: string, more = ''): string {
    const instance = `--db-instance-identifier ${shellWord(String(this.now('dbInstanceIdentifier')))}`;
    return `after the deployment run \`aws rds modify-db-instance ${instance} ${flags} --apply-immediately${more}\``;
  }
}

function emptyRequest(spec: SpecEdit): WorkaroundFinding[] {
  const sent = [...SENT_FOR_ANY, ...(spec.inAurora ? [] : SENT_OUTSIDE_AURORA)];
  if (sent.some((field) => spec.sends(field)) || spec.changes('enableCloudwatchLogsExports')) {
    return [];
  }
  const outcome = 'ACK sends RDS an empty change, which RDS may refuse, and the instance then stays in ACK.Terminal';
  const removed = ALWAYS_REPORTED.filter((field) => spec.removes(field));
  return removed.map((field) => ({ change: field, problem: `${field} is removed: ${outcome}`, workaround: IGNORE_DRIFT }));
}

/** Fields whose live value ACK goes on comparing with what the spec no longer says. */
function leftBehind(spec: SpecEdit): WorkaroundFinding[] {
  const findings: WorkaroundFinding[] = [];
  if (spec.removes('monitoringRoleARN')) {
    const problem = 'Enhanced Monitoring stays on, and ACK never reports the instance as synced again';
    findings.push({ change: 'monitoringRoleARN', problem, workaround: IGNORE_DRIFT });
  }
  const insightsEnd = spec.changes('performanceInsightsEnabled') && spec.values('performanceInsightsEnabled')[0] === true;
  if (insightsEnd && !spec.inAurora && !spec.ignores('performanceInsightsRetentionPeriod')) {
    const problem =
      'ACK keeps sending the retention period of Performance Insights, which RDS refuses, so the instance stays in ACK.Terminal';
    findings.push({ change: 'performanceInsightsEnabled', problem, workaround: IGNORE_DRIFT });
  }
  if (spec.removes('maxAllocatedStorage')) {
    findings.push(autoscalingEnds(spec.now('allocatedStorage')));
  }
  return findings;
}

/** Fields that ACK sends only when it creates the instance. */
function neverSent(spec: SpecEdit): WorkaroundFinding[] {
  const finding = (field: string, setting: string, flags: string): WorkaroundFinding[] =>
    spec.changes(field)
      ? [
          {
            change: field,
            problem: `spec.${field} changes, but ACK sets ${setting} only at creation: the instance silently stays as it is`,
            workaround: spec.byHand(flags, confirmation(spec.edit)),
            fields: [path(`spec.${field}`)],
          },
        ]
      : [];
  const toggle = (field: string, flag: string): string => `--${spec.now(field) ? '' : 'no-'}${flag}`;
  const [iam, insights] = ['enableIAMDatabaseAuthentication', 'performanceInsightsEnabled'];
  const key = spec.now<string>('performanceInsightsKMSKeyID');
  const withKey = key && spec.now(insights) ? ` --performance-insights-kms-key-id ${shellWord(key)}` : '';
  return spec.inAurora
    ? finding(insights, "an Aurora instance's Performance Insights", toggle(insights, 'enable-performance-insights') + withKey)
    : [
        ...finding(iam, 'IAM authentication', toggle(iam, 'enable-iam-database-authentication')),
        ...(spec.sends('port') ? finding('port', 'the port', `--db-port-number ${spec.now('port')}`) : []),
      ];
}

/** @see https://github.com/hashicorp/terraform-provider-aws/issues/33512 */
function volume(spec: SpecEdit): WorkaroundFinding[] {
  const [size, type] = [spec.now<number>('allocatedStorage') ?? 0, spec.now<string>('storageType') ?? ''];
  const provisioned = type.startsWith('io') || (type === 'gp3' && size >= STRIPED_GP3.fromGiB);
  const sent = ['allocatedStorage', 'iops', 'storageThroughput', 'storageType'].filter((field) => spec.sends(field));
  const leavesGp3 = spec.sends('storageType') && spec.values('storageType')[0] === 'gp3';
  const findings: WorkaroundFinding[] = [];
  if (leavesGp3 && !spec.ignores('storageThroughput')) {
    const problem =
      `ACK keeps sending gp3's storage throughput, which RDS refuses for ${type}, so the instance stays in ACK.Terminal`;
    findings.push({ change: 'storageType', problem, workaround: IGNORE_DRIFT });
  }
  if (provisioned && sent.length > 0 && !(sent.includes('allocatedStorage') && sent.includes('iops'))) {
    const throughput = spec.now('storageThroughput');
    const flags = `--storage-type ${type} --allocated-storage ${size} --iops ${spec.now('iops') ?? STRIPED_GP3.iops}`;
    findings.push({
      change: 'storage-iops',
      problem: `RDS changes this volume only when given both size and IOPS, and ACK sends only ${sent.join(' and ')}`,
      workaround:
        'change storage and aws.iops together; or ' +
        spec.byHand(flags + (throughput ? ` --storage-throughput ${throughput}` : '')),
    });
  }
  return findings;
}

/** ACK has copied values into the spec that it did not keep up, and would now hold the database to them. */
function driftCounts(edit: ObjectEdit): WorkaroundFinding[] {
  const problem = 'ACK no longer ignores the fields that RDS changes by itself, so the database may end up in ACK.Terminal';
  const ends = ignoredBy(edit.before) !== '' && ignoredBy(edit.after) === '';
  return ends ? [{ change: 'ignoreFieldDrift', problem, workaround: 'keep the old value' }] : [];
}

function instanceFindings(edit: ObjectEdit): WorkaroundFinding[] {
  const spec = new SpecEdit(edit);
  const [sizeBefore, sizeAfter] = spec.values<number>('allocatedStorage');
  // No command works around these, and the rules of every database say why.
  if (spec.changes('engine') || (spec.changes('allocatedStorage') && Number(sizeAfter) < Number(sizeBefore))) {
    return [];
  }
  return [...driftCounts(edit), ...[emptyRequest, leftBehind, neverSent, volume].flatMap((rule) => rule(spec))];
}

/** ACK sends a capacity only where it differs from one that the cluster has. */
function firstCapacity(spec: SpecEdit): WorkaroundFinding[] {
  const [before, after] = spec.values<{ minCapacity?: number; maxCapacity?: number }>(CAPACITY);
  const cluster = shellWord(String(spec.now('dbClusterIdentifier')));
  const range = shellWord(`MinCapacity=${after?.minCapacity},MaxCapacity=${after?.maxCapacity}`);
  return before || !after ? [] : [{
    change: 'serverless',
    problem: 'ACK cannot add a Serverless v2 capacity range to a live cluster, so the cluster stays in ACK.Terminal',
    workaround:
      `after the deployment run \`aws rds modify-db-cluster --db-cluster-identifier ${cluster} ` +
      `--serverless-v2-scaling-configuration ${range}\``,
  }];
}

/** @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_cluster/custom_update.go */
function clusterFindings(edit: ObjectEdit): WorkaroundFinding[] {
  const spec = new SpecEdit(edit);
  if (valueAt(edit.after, annotation(IGNORE_FIELD_DRIFT)) !== undefined) {
    return firstCapacity(spec);
  }
  const findings = [...driftCounts(edit), ...firstCapacity(spec)];
  if (spec.removes(CAPACITY)) {
    const problem = 'RDS keeps the last Serverless v2 capacity range, so ACK never reports the cluster as synced again';
    findings.push({ change: 'serverless', problem, workaround: IGNORE_DRIFT });
  }
  if (spec.sends('preferredBackupWindow')) {
    const problem = "ACK keeps sending the old backup window for the cluster's instances, so they stay in ACK.Terminal";
    findings.push({ change: 'preferredBackupWindow', problem, workaround: IGNORE_DRIFT });
  }
  const [before, after] = spec.values<number>(`${CAPACITY}.minCapacity`);
  if (after !== undefined && (before === 0) !== (after === 0)) {
    const problem =
      'RDS reports the auto-pause delay only when minCapacity is 0, so ACK never reports the cluster as synced again';
    findings.push({ change: 'minCapacity', problem, workaround: IGNORE_DRIFT });
  }
  return findings;
}

/**
 * ACK notices a parameter that has left the spec only by comparing it with the engine's default, which many have none of.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_parameter_group/hooks.go
 */
function parametersLeft(edit: ObjectEdit): WorkaroundFinding[] {
  const [before, after] = valuesOf<object>(edit, OVERRIDES).map((parameters) => Object.keys(parameters ?? {}));
  const removed = before.filter((name) => !after.includes(name));
  const noun = edit.after.kind === 'DBParameterGroup' ? 'db-parameter-group' : 'db-cluster-parameter-group';
  const group = shellWord(textAt(edit.after, path('spec.name')));
  const list = removed.map((name) => shellWord(resetArgument(name))).join(' ');
  return removed.length === 0 ? [] : [{
    change: 'parameters-removed',
    problem: `ACK resets a removed parameter only if RDS lists a default for it, so ${removed.join(', ')} may keep the old value`,
    workaround:
      `set the parameter to the value that you want; or after the deployment run \`aws rds reset-${noun} --${noun}-name ` +
      `${group} --parameters ${list}${confirmation(edit)}\`, which takes effect at the next reboot`,
  }];
}

function parameterFindings(edit: ObjectEdit): WorkaroundFinding[] {
  const refused = tableNameCase(textAt(edit.after, path('spec.family')), valuesOf(edit, [...OVERRIDES, TABLE_NAME_CASE]));
  return refused.length > 0 ? refused : parametersLeft(edit);
}

function subnetFindings(edit: ObjectEdit): WorkaroundFinding[] {
  return subnetsInUse(edit, under('spec', 'subnetIDs', 'subnetRefs'));
}

const dangers = workaroundRule(GROUP, {
  DBInstance: instanceFindings,
  DBCluster: clusterFindings,
  DBParameterGroup: parameterFindings,
  DBClusterParameterGroup: parameterFindings,
  DBSubnetGroup: subnetFindings,
});

/** A replica states no port: it takes its source's when it is created, and keeps it. */
function replicaPorts(edit: ObjectEdit, others: readonly Described[]): WorkaroundFinding[] {
  const spec = new SpecEdit(edit);
  const isReplica = ({ manifest }: Described): boolean =>
    textAt(manifest, path('spec.sourceDBInstanceIdentifier')).split(':').at(-1) === spec.now('dbInstanceIdentifier');
  return !spec.sends('port') ? [] : others.filter(isReplica).map(({ manifest }) => ({
    change: `port-of-${manifest.metadata.name}`,
    problem: `the replica ${manifest.metadata.name} stays on the old port`,
    workaround: new SpecEdit({ before: manifest, after: manifest }).byHand(`--db-port-number ${spec.now('port')}`),
  }));
}

export const edits: DiffRule = {
  fields: () => [
    fieldRule('note', 'ignoreFieldDrift', [annotation(IGNORED_FIELDS)], 'this lists the fields whose drift ACK ignores'),
    detailRule('writer', NOTICING, 'the writer Job reads this to notice an edit that ACK cannot apply'),
  ],

  edited(edit, object, oldAndNew) {
    const ignored = ignoredBy(edit.before) === '' && ignoredBy(edit.after) !== '';
    return [
      ...(ignored ? [note('ignoreFieldDrift', 'ACK now ignores drift in the fields that RDS chooses or changes by itself')] : []),
      ...dangers.edited!(edit, object, oldAndNew),
      ...replicaPorts(edit, oldAndNew.before.of(object.owner).filter((old) => oldAndNew.after.versionOf(old))).map(dangerOf),
    ];
  },
};
