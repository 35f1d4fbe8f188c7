import { LiveObject, SecretOutline } from './cluster';
import { valuesAt } from '../input/objects';
import { isUsersJob, readUsersConfig } from '../input/users';
import { Verdict } from '../../health/rule';
import { POOLER_VARIABLE } from '../../jobs/pooler/script/config';
import { nameAnnotation, REMOVED_KEY } from '../../jobs/users/script/config';
import { LOGIN_KEYS } from '../../model/secret/key-names';
import { generationKey } from '../../model/secret/passwords';
import { path, textAt } from '../../util/paths';

/** A Secret, and the keys that it must have. */
export interface SecretNeed {
  readonly namespace: string;
  readonly name: string;
  readonly keys: readonly string[];
}

/** What the Job that creates users waits for, and what it promises. */
export interface UsersStatus {
  /** Whether another program declares the instance. */
  readonly isFromSecret: boolean;
  readonly writerJob: string;
  readonly reads: readonly SecretNeed[];
  /** Each user's Secret in the config's order, and then the pooler's. */
  readonly fills: readonly SecretNeed[];
}

function named(job: LiveObject, variable: string): string {
  return textAt(job, [...path('spec.template.metadata.annotations'), nameAnnotation(variable)]);
}

function stateOf(job: LiveObject, secrets: readonly SecretOutline[] = []): SecretOutline | undefined {
  return secrets.find(({ namespace, name }) => namespace === job.metadata.namespace && name === named(job, 'STATE_SECRET'));
}

function revisionOf(job: LiveObject): unknown {
  return valuesAt(job, path('spec.template.spec.initContainers.env.name=REVISION.value'))[0];
}

/** Whether a users Job is for the users that were applied last. */
export function fitsState(job: LiveObject, secrets: readonly SecretOutline[] | undefined): boolean {
  return revisionOf(job) !== undefined && revisionOf(job) === stateOf(job, secrets)?.revision;
}

export function usersOf(job: LiveObject): UsersStatus | undefined {
  const config = isUsersJob({ manifest: job }) ? readUsersConfig(job) : undefined;
  if (!config) {
    return undefined;
  }
  const { namespace = '' } = job.metadata;
  const master = named(job, 'MASTER_SECRET');
  const keys = [...LOGIN_KEYS, ...(config.needs ?? [])];
  return {
    isFromSecret: config.guest !== undefined,
    writerJob: named(job, 'WRITER_JOB'),
    reads: [
      { namespace, name: master, keys },
      { namespace, name: named(job, 'PASSWORD_SECRET') || master, keys: [config.passwordKey] },
    ],
    fills: [
      ...config.users.map(({ generation = 0, secret }, index) => ({
        namespace: named(job, `USER_NAMESPACE_${index}`) || namespace,
        name: named(job, `USER_SECRET_${index}`) || secret,
        keys: [...keys, generationKey('password', generation)],
      })),
      ...(config.pooler ? [{ namespace, name: named(job, POOLER_VARIABLE), keys: ['host', 'password', 'tls.key'] }] : []),
    ],
  };
}

/** The last words of the pod's container that failed. */
export function failureOf(pod: LiveObject | undefined, lines: number): string | undefined {
  const ends = ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
    valuesAt(pod, ['status', list, 'state', 'terminated']),
  );
  const failed = ends.find((end) => valuesAt(end, ['exitCode'])[0] !== 0);
  return textAt(failed, ['message']).trim().split('\n').slice(-lines).join('; ') || undefined;
}

export interface Evidence {
  readonly secrets?: readonly SecretOutline[];
  /** The Job's latest attempt, and the last line of its log while it runs. */
  readonly pod?: LiveObject;
  readonly lastLogLine?: string;
}

function rerunCommand({ metadata: { name, namespace } }: LiveObject): string {
  return `kubectl delete job -n ${namespace} ${name}, then apply your manifests`;
}

/**
 * The verdict on a Job that runs SQL, and has failed or still runs.
 *
 * @param lines how many of a failed container's last lines to give
 */
export function unfinishedVerdict(job: LiveObject, state: Verdict['state'], waiting: string, seen: Evidence, lines = 1): Verdict {
  const { name, namespace } = job.metadata;
  const why = failureOf(seen.pod, lines) ?? seen.lastLogLine?.replace(/^waiting: /, '');
  const [what, advice] = state === 'failed'
    ? ['the Job has failed', `after you fix that, run: ${rerunCommand(job)}`]
    : [waiting, `see: kubectl logs -n ${namespace} job/${name} --all-containers`];
  return { state, message: `${what}${why ? `: ${why}` : ''}; ${advice}` };
}

/** @param state what the Job's own conditions say */
export function usersVerdict(job: LiveObject, state: Verdict['state'], evidence: Evidence): Verdict {
  if (state !== 'ready') {
    return unfinishedVerdict(job, state, 'has not created the users yet', evidence);
  }
  // After a return to an earlier program, `kubectl apply` finds its Job finished.
  const record = stateOf(job, evidence.secrets);
  return record && (record.applied !== record.revision || record.keys.includes(REMOVED_KEY))
    ? { state: 'failed', message: `finished before the users last changed; run it again: ${rerunCommand(job)}` }
    : { state, message: 'has created the users, databases and extensions' };
}
