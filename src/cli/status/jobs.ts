import { LiveObject, Snapshot } from './cluster';
import { dataStepOf, dataVerdict } from './data';
import { podTrouble } from './pods';
import { fitsState, usersOf, UsersStatus, usersVerdict } from './users';
import { isLockJob } from '../input/lock-job';
import { valuesAt } from '../input/objects';
import { writerConfigOf } from '../input/scripts';
import { isUsersJob } from '../input/users';
import { evaluate } from '../../health/evaluate';
import { HealthRule, onCondition, otherwise, Verdict } from '../../health/rule';
import { UNREACHABLE } from '../../jobs/script/process';
import { REMOVED_KEY } from '../../jobs/users/script/config';
import { SECRET_ANNOTATION, watchAnnotation } from '../../jobs/writer/job';
import { groupBy } from '../../util/group';
import { path, textAt } from '../../util/paths';

/** One of our Jobs, judged with its pod. */
export interface JobStatus {
  readonly job: LiveObject;
  readonly verdict: Verdict;
  readonly isStuck: boolean;
  readonly writer?: WriterStatus;
  readonly users?: UsersStatus;
  readonly dataStep?: number;
}

/** What the Job that fills a connection Secret promises. */
export interface WriterStatus {
  readonly secretName: string;
  readonly keys: readonly string[];
  /** How long a failure must last before the controller is unlikely to mend it. */
  readonly patienceSeconds?: number;
}

const ANNOTATIONS = path('spec.template.metadata.annotations');

const JOB_RULE: HealthRule = [
  onCondition('Failed', 'True', 'failed', 'the Job has failed'),
  { when: { condition: 'Complete', status: 'True' }, state: 'ready', text: 'has filled the Secret' },
  otherwise('waiting', 'has not filled the Secret yet'),
];

export function isUnfinished(job: LiveObject): boolean {
  return evaluate(JOB_RULE, job).state === 'waiting';
}

export function newestFirst(objects: readonly LiveObject[]): LiveObject[] {
  const created = ({ metadata }: LiveObject) => metadata.creationTimestamp ?? '';
  return [...objects].reverse().sort((a, b) => created(b).localeCompare(created(a)));
}

/** A Job's latest attempt. */
export function podOf(job: LiveObject, pods: readonly LiveObject[] = []): LiveObject | undefined {
  const uid = textAt(job, path('metadata.uid'));
  return newestFirst(pods.filter((pod) => valuesAt(pod, path('metadata.ownerReferences.uid')).includes(uid)))[0];
}

/** Whether a writer waits for just the objects that its Role, which each apply brings up to date, lets it read. */
function fitsRole(job: LiveObject, roles: readonly LiveObject[] = []): boolean {
  const account = textAt(job, path('spec.template.spec.serviceAccountName'));
  const role = roles.find(({ metadata }) => metadata.name === account && metadata.namespace === job.metadata.namespace);
  const reads = valuesAt(role, ['rules']).filter((rule) => !/secrets|jobs|leases/.test(textAt(rule, ['resources'])));
  const watched = writerConfigOf(job)?.objects.map((_, index) => textAt(job, [...ANNOTATIONS, watchAnnotation(index)]));
  return String(watched?.sort()) === String(valuesAt(reads, ['resourceNames']).sort());
}

/** The Job of a program without users has nothing to do unless a users Job has left its script in the state Secret. */
function hasUsersToLock(job: LiveObject, secrets: Snapshot['secrets']): boolean {
  const [state] = valuesAt(job, path('spec.template.spec.volumes.secret.secretName'));
  const { keys = [] } = secrets?.find(({ namespace, name }) => namespace === job.metadata.namespace && name === state) ?? {};
  return keys.includes('apply.sh') && keys.includes(REMOVED_KEY);
}

/**
 * The Job that counts, among those that differ only in their hash: `kubectl apply` leaves the earlier ones behind.
 *
 * After a return to an earlier spec that is not the newest, since the Job of that spec was found finished.
 */
export function currentJobs({ jobs, roles, secrets }: Pick<Snapshot, 'jobs' | 'roles' | 'secrets'>): LiveObject[] {
  const series = groupBy(
    newestFirst(jobs.filter((job) => !isLockJob({ manifest: job }) || hasUsersToLock(job, secrets))),
    ({ metadata }) => `${metadata.namespace}/${metadata.name.replace(/-[0-9a-f]{10}$/, '')}`,
  );
  return [...series.values()].map((all) => all.find((job) => fitsRole(job, roles) || fitsState(job, secrets)) ?? all[0]);
}

/** Why a Job gets nowhere, where the cause is not its database. */
function trouble(job: LiveObject, { pods, refusals = [], lastLogLines }: Snapshot): Verdict | undefined {
  const pod = podOf(job, pods);
  if (pod) {
    const line = lastLogLines?.get(pod) ?? '';
    return line.includes(UNREACHABLE) ? {
      state: 'failed',
      message: `its pod ${line.slice(line.indexOf(UNREACHABLE))}`,
    } : podTrouble(pod);
  }
  const uid = textAt(job, path('metadata.uid'));
  const [refusal] = newestFirst(refusals.filter((event) => textAt(event, path('involvedObject.uid')) === uid));
  const why = textAt(refusal, ['message']).replace(/^.*?Error creating: (pods "[^"]*" is forbidden: )?/, '');
  return refusal && { state: 'failed', message: `the API server refuses its pod: ${why}` };
}

const LOCK_RULE: HealthRule = [
  onCondition('Failed', 'True', 'failed', 'has not locked the removed users'),
  { when: { condition: 'Complete', status: 'True' }, state: 'ready', text: 'has locked the removed users' },
  otherwise('waiting', 'has not locked the removed users yet'),
];

function verdictOf(job: LiveObject, { secrets, pods, lastLogLines }: Snapshot): Verdict {
  const { name, namespace } = job.metadata;
  const { state, message } = evaluate(isLockJob({ manifest: job }) ? LOCK_RULE : JOB_RULE, job);
  const pod = podOf(job, pods);
  const evidence = { secrets, pod, lastLogLine: pod && lastLogLines?.get(pod) };
  const own = isUsersJob({ manifest: job }) ? usersVerdict(job, state, evidence) : dataVerdict(job, state, evidence);
  return own ?? { state, message: state === 'ready' ? message : `${message}; see: kubectl logs -n ${namespace} job/${name}` };
}

function writerOf(job: LiveObject): WriterStatus | undefined {
  const secretName = textAt(job, [...ANNOTATIONS, SECRET_ANNOTATION]);
  const config = writerConfigOf(job);
  const copied = Object.entries(config?.keys ?? {}).flatMap(([key, { optional }]) => (optional ? [] : [key]));
  const made = config?.password ? ['password', ...Object.keys(config.password.uris)] : [];
  return secretName ? { secretName, keys: [...copied, ...made], patienceSeconds: config?.patienceSeconds } : undefined;
}

export function jobStatuses(snapshot: Snapshot): JobStatus[] {
  return currentJobs(snapshot).map((job) => {
    const stuck = isUnfinished(job) ? trouble(job, snapshot) : undefined;
    const verdict = stuck ?? verdictOf(job, snapshot);
    return { job, verdict, isStuck: stuck !== undefined, writer: writerOf(job), users: usersOf(job), dataStep: dataStepOf(job) };
  });
}
