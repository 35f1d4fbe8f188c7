import { ADOPTION_POLICY, REGION } from './common';
import { failedRdsState } from '../rds-states';
import { Clause, HealthRule, onCondition, onMessage, otherwise, present, State, Test } from '../../../health/rule';
import { PENDING_ARGUMENTS, SMALL_STEP, STORAGE_APPLIED, STORAGE_REFUSED } from '../../../model/cloud/upkeep';
import { STATED_PREFIX } from '../../../model/metadata';
import { PREFIX } from '../../../util/manifest';
import { annotation, Path, path, under } from '../../../util/paths';

export const TERMINAL = onCondition('ACK.Terminal', 'True', 'failed', 'AWS refused it');
const RECOVERABLE = onCondition('ACK.Recoverable', 'True', 'waiting', 'the controller is retrying');

/** ACK retries a call that IAM denies like any passing error. The first code is RDS's and IAM's, the second EC2's. */
const DENIED = ['AccessDenied', 'UnauthorizedOperation']
  .map((code) => onMessage('ACK.Recoverable', 'True', `api error ${code}`, 'failed'));

/**
 * An unresolved reference is Unknown while it may yet resolve, and False once what it names is terminal.
 * ACK's message is "Reference resolution failed" for both; its reason says which object is meant.
 *
 * @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/reconciler.go
 */
function onReferences(status: 'False' | 'Unknown', state: State, text: string): Clause {
  const condition = 'ACK.ReferencesResolved';
  return { when: { condition, status }, state, text, quote: { condition, part: 'reason' } };
}

const NOT_SYNCED: readonly Clause[] = [
  onReferences('False', 'failed', 'an object that it refers to has failed'),
  onReferences('Unknown', 'waiting', 'waiting for an object that it refers to'),
  ...DENIED,
  RECOVERABLE,
];

const SYNCED: Clause = {
  when: { condition: 'ACK.ResourceSynced', status: 'True' },
  state: 'ready',
  text: 'synced with AWS',
};

export const RESOURCE_HEALTH: HealthRule = [
  TERMINAL,
  ...NOT_SYNCED,
  SYNCED,
  onCondition('ACK.ResourceSynced', 'False', 'waiting', 'not synced yet'),
];

export const IS_SYNCED: Test = { all: [SYNCED.when, { not: TERMINAL.when }] };

function refusal(words: string): Test {
  return { condition: 'ACK.Terminal', status: 'True', messagePrefix: `api error InvalidParameterCombination: ${words}` };
}

/**
 * ACK sends a change with no field in it where only the tags differ, or a field that it cannot send.
 *
 * @see https://github.com/hashicorp/terraform-provider-aws/pull/9193
 */
export const EMPTY_CHANGE = refusal('No modifications were requested');

/** @see https://github.com/aws-cloudformation/aws-cloudformation-resource-providers-rds/pull/598 */
export const SIZE_TOO_SMALL = refusal('Invalid storage size');

export const LEAST_GROWTH_PERCENT = 10;

export const SIZE = path('spec.allocatedStorage');
export const LIMIT = path('spec.maxAllocatedStorage');
export const GROWS: Test = { differs: [LIMIT, SIZE] };

const RESIZING: Test = { all: [GROWS, { differs: [annotation(STORAGE_APPLIED), SIZE] }] };

type Words = (string | Path)[];

function awsCommand(action: string, ...flags: Words): Words {
  return [`; run: aws rds ${action} --region `, annotation(REGION), ...flags];
}

function command(...flags: Words): Words {
  const instance = [' --db-instance-identifier ', path('spec.dbInstanceIdentifier')];
  return awsCommand('modify-db-instance --apply-immediately', ...instance, ...flags);
}

const PENDING = annotation(PENDING_ARGUMENTS);

/** ACK's status does not show when the command has run, so the command ends by saying so itself. */
function pendingCommand(what: string, resource: string, words: Words, ...more: Test[]): Clause {
  const annotate = [` && kubectl annotate ${resource}.rds.services.k8s.aws `, path('metadata.name')];
  const advice = [...words, PENDING, ...annotate, ' -n ', path('metadata.namespace'), ` ${PENDING_ARGUMENTS}-`];
  return { when: { all: [present(PENDING), ...more] }, state: 'failed', text: `ACK cannot ${what}`, advice };
}

/** @param noun as the AWS CLI calls the kind */
export function parameterGroupHealth(noun: 'db-parameter-group' | 'db-cluster-parameter-group'): HealthRule {
  const reset = awsCommand(`reset-${noun}`, ` --${noun}-name `, path('spec.name'), ' --parameters ');
  return [pendingCommand('reset a removed parameter', `${noun.replaceAll('-', '')}s`, reset), ...RESOURCE_HEALTH];
}

/** @see https://github.com/hashicorp/terraform-provider-aws/issues/33512 */
const NEEDS_IOPS = 'You must specify both the storage size and iops';

const VOLUME = [' --storage-type ', path('spec.storageType'), ' --allocated-storage ', SIZE, ' --iops ', path('spec.iops')];
const THROUGHPUT = path('spec.storageThroughput');
const IS_GP3: Test = { field: path('spec.storageType'), oneOf: ['gp3'] };

/** The clause, with the command that sets the whole volume. Only gp3 takes a throughput. */
function settingVolume(clause: Clause): Clause[] {
  const when = { all: [clause.when, IS_GP3, present(THROUGHPUT)] };
  return [
    { ...clause, when, advice: command(...VOLUME, ' --storage-throughput ', THROUGHPUT) },
    { ...clause, advice: command(...VOLUME) },
  ];
}

/** The writer Job is at work on these, or RDS has refused them. */
const INSTANCE_REFUSALS: readonly Clause[] = [
  {
    when: { all: [RESIZING, { field: annotation(STORAGE_REFUSED), oneOf: [SMALL_STEP] }] },
    state: 'failed',
    text: `RDS refused the new storage; raise it by at least ${LEAST_GROWTH_PERCENT}%, or set it back to`,
    quote: { field: annotation(STORAGE_APPLIED) },
  },
  ...settingVolume({
    when: { all: [RESIZING, present(annotation(STORAGE_REFUSED))] },
    state: 'failed',
    text: 'RDS refused the new storage:',
    quote: { field: annotation(STORAGE_REFUSED) },
  }),
  { when: RESIZING, state: 'waiting', text: 'the writer Job has not applied the new storage yet' },
  {
    when: EMPTY_CHANGE,
    state: 'waiting',
    text:
      'ACK.Terminal after an empty change, which the writer Job retries; if this lasts, ' +
      'turn on the feature gate IgnoreFieldDrift',
  },
  {
    ...TERMINAL,
    when: SIZE_TOO_SMALL,
    advice: ["; if the disk has grown, turn on ACK's feature gate IgnoreFieldDrift, or set storage to the live size"],
  },
  ...settingVolume({ ...TERMINAL, when: refusal(NEEDS_IOPS) }),
];

/** ACK sends these only at creation. A later change is ignored, and the instance counts as synced. */
function ignoredEdit(stated: string, live: string, what: string, more: Test[], ...flags: Words): Clause {
  const when = { all: [SYNCED.when, { differs: [path(stated), path(live)] } as const, ...more] };
  return { when, state: 'failed', text: `ACK cannot ${what}`, advice: command(...flags) };
}

const IAM = ['spec.enableIAMDatabaseAuthentication', 'status.iamDatabaseAuthenticationEnabled'] as const;

const INSIGHTS = "change an Aurora instance's Performance Insights";
const INSIGHTS_KEY = path('spec.performanceInsightsKMSKeyID');
const WITH_KEY = [' --performance-insights-kms-key-id ', INSIGHTS_KEY, ' '];
const TURNS_ON: Test = { field: path('spec.performanceInsightsEnabled'), oneOf: ['true'] };

const IGNORED_EDITS: readonly Clause[] = [
  ignoredEdit('spec.port', 'status.endpoint.port', 'change the port', [], ' --db-port-number ', path('spec.port')),
  ignoredEdit(
    ...IAM, 'turn IAM authentication on', [{ field: path(IAM[0]), oneOf: ['true'] }], ' --enable-iam-database-authentication',
  ),
  ignoredEdit(...IAM, 'turn IAM authentication off', [], ' --no-enable-iam-database-authentication'),
  pendingCommand(INSIGHTS, 'dbinstances', command(...WITH_KEY), present(INSIGHTS_KEY), TURNS_ON),
  pendingCommand(INSIGHTS, 'dbinstances', command(' ')),
];

export const INSTANCE_HEALTH = databaseHealth('status.dbInstanceStatus', INSTANCE_REFUSALS, IGNORED_EDITS);

const [MIN_CAPACITY, MAX_CAPACITY] = under('spec.serverlessV2ScalingConfiguration', 'minCapacity', 'maxCapacity');

/** ACK sends a capacity only where it differs from one that the cluster has. The status looks the same during any other edit. */
const FIRST_CAPACITY: Clause = {
  when: { all: [{ not: SYNCED.when }, { field: path('status.status'), oneOf: ['available'] }, present(MAX_CAPACITY)] },
  state: 'waiting',
  text: 'not synced yet; if you have just added aws.serverless, ACK cannot apply that',
  advice: awsCommand(
    'modify-db-cluster', ' --db-cluster-identifier ', path('spec.dbClusterIdentifier'),
    ' --serverless-v2-scaling-configuration MinCapacity=', MIN_CAPACITY, ',MaxCapacity=', MAX_CAPACITY,
  ),
};

/**
 * The fields of a cluster that cannot change, by their props. ACK answers an edit by writing the live value over the spec, and
 * the cluster counts as synced. So an annotation repeats what the program states.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/blob/v1.11.1/pkg/resource/db_cluster/custom_update.go
 */
export const STATED = {
  databaseName: { annotation: `${STATED_PREFIX}database`, field: path('spec.databaseName') },
  username: { annotation: `${STATED_PREFIX}username`, field: path('spec.masterUsername') },
  encryptionKey: { annotation: `${STATED_PREFIX}key`, field: path('spec.kmsKeyID') },
};

/** The first `encryptionKey` that was stated. The writer records it, since no manifest shows a key that has left the program. */
export const FIRST_KEY = annotation(`${PREFIX}/first-key`);

function cannotChange(prop: string, field: Path, when: Test): Clause {
  return { when, state: 'failed', text: `${prop} cannot change; set it back to`, quote: { field } };
}

const { encryptionKey: KEY } = STATED;

const FIXED_EDITS: readonly Clause[] = [
  ...Object.entries(STATED).map(([prop, { field, annotation: key }]) =>
    cannotChange(prop, field, { differs: [annotation(key), field] })),
  cannotChange('encryptionKey', KEY.field, {
    all: [
      ...[KEY.annotation, ADOPTION_POLICY].map((key) => ({ missing: annotation(key) })),
      ...[FIRST_KEY, KEY.field].map(present),
      { not: { differs: [FIRST_KEY, KEY.field] } },
    ],
  }),
];

export const CLUSTER_HEALTH = databaseHealth('status.status', [], [...FIXED_EDITS, FIRST_CAPACITY]);

/** @param stateField where the object has RDS's own word for its state */
function databaseHealth(stateField: string, refusals: HealthRule = [], ignoredEdits: HealthRule = []): HealthRule {
  const field = path(stateField);
  return [
    ...refusals,
    TERMINAL,
    failedRdsState(field),
    ...NOT_SYNCED,
    ...ignoredEdits,
    SYNCED,
    { when: { missing: field }, state: 'waiting', text: 'waiting for the controller' },
    { ...otherwise('waiting', 'not synced yet; RDS reports'), quote: { field } },
  ];
}

/**
 * A FieldExport that works sets no condition, so nothing can wait for one.
 *
 * @see https://github.com/aws-controllers-k8s/runtime/blob/95428e7/pkg/runtime/field_export_reconciler.go
 */
export const EXPORT_HEALTH: HealthRule = [otherwise('ready', 'copies its value once the source is synced')];
