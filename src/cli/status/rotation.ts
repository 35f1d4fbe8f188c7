import { LiveObject } from './cluster';
import { newestFirst } from './jobs';
import { podTrouble } from './pods';
import { failureOf } from './users';
import { valuesAt } from '../input/objects';
import { Verdict } from '../../health/rule';
import { path, textAt } from '../../util/paths';

/** A run takes seconds, unless it cannot reach the server. */
const LONGEST_RUN_MS = 10 * 60_000;

/** The verdict on the CronJob of `rotateEvery`, from its last run. Nothing else tells that passwords have stopped rotating. */
export function rotationVerdict(cronJob: LiveObject, pods: readonly LiveObject[]): Verdict {
  const { name, namespace } = cronJob.metadata;
  const [started, succeeded] = ['lastScheduleTime', 'lastSuccessfulTime'].map((field) => textAt(cronJob, ['status', field]));
  if (valuesAt(cronJob, path('spec.suspend'))[0] === true) {
    return { state: 'ready', message: 'is suspended, so no password is rotated' };
  }
  if (succeeded >= started) {
    return { state: 'ready', message: succeeded ? `last looked for passwords to rotate at ${succeeded}` : 'has not run yet' };
  }
  const isOwn = (each: LiveObject): boolean =>
    each.metadata.namespace === namespace && String(valuesAt(each, path('metadata.ownerReferences.name'))).startsWith(`${name}-`);
  const [pod] = newestFirst(pods.filter(isOwn));
  const isRunning = valuesAt(cronJob, path('status.active')).length > 0;
  const why = (pod && podTrouble(pod)?.message) ?? failureOf(pod, 1);
  if (isRunning && Date.now() - Date.parse(started) < LONGEST_RUN_MS) {
    return { state: 'ready', message: 'is looking for passwords to rotate' };
  }
  const what = `no password is rotated, since the run of ${started} has ${isRunning ? 'not ended' : 'failed'}`;
  const advice = pod && !why
    ? `see: kubectl logs -n ${namespace} ${pod.metadata.name} --all-containers`
    : `to try again before the next run: kubectl create job -n ${namespace} --from=cronjob/${name} ${name}-now`;
  return { state: 'failed', message: `${what}${why ? `: ${why}` : ''}; ${advice}` };
}
