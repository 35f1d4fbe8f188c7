/** Waits for the Jobs that fill a copy's source, where nothing else orders the copy after them. */
import { DONE_KEY, SOURCE_LOAD } from './config';
import { isComplete, locate } from './named';
import { call, unlessForbidden } from '../../script/api';
import { POLL_MS } from '../../script/wait';
import { valueAt } from '../../../util/paths';

/** The longest pause that is expected between two steps of a deployment. */
export const PAUSE_MS = 6 * POLL_MS;

const isAwaited = (variable: string): boolean => variable.startsWith(SOURCE_LOAD) && !variable.endsWith('_NAMESPACE');

let lastBusy = -Infinity;

/**
 * The source may run another release of the program, so a Job that does not exist may never come. It is awaited only for a
 * while after another one has run.
 *
 * @returns whether all of them exist
 */
export async function awaitSourceJobs(): Promise<boolean> {
  let missing: string | undefined;
  for (const variable of Object.keys(process.env).filter(isAwaited).sort()) {
    const isJob = variable.includes('_JOB_');
    const [, name, path] = isJob ? locate(variable, 'apis/batch/v1', 'jobs') : locate(variable);
    const object = await call('GET', path).catch(unlessForbidden);
    if (!object) {
      missing = name;
    } else if (isJob ? !isComplete(object) : !valueAt(object, ['data', DONE_KEY])) {
      lastBusy = Date.now();
      throw new Error(`the source's ${isJob ? `migration ${name} has not completed` : `${name} has not finished`} yet`);
    }
  }
  if (missing && Date.now() - lastBusy < PAUSE_MS) {
    throw new Error(`the source is being deployed, and its ${missing} does not exist yet`);
  }
  return !missing;
}
