/** Reads the objects that a pod's variables name. `<VARIABLE>_NAMESPACE` is set for one that is not in the pod's namespace. */
import { accountFile } from '../../script/api';
import { readSecret, Secret } from '../../script/secrets';
import { APPLIED_ANNOTATION, REVISION_ANNOTATION } from '../../users/script/config';
import { valueAt } from '../../../util/paths';

/** The objects that have been looked at. A change of one is a reason to try again. */
export const seen = new Set<string>();

/** The namespace, name and API path of the object that a variable names. */
export function locate(variable: string, group = 'api/v1', plural = 'secrets'): [string, string, string] {
  const [namespace, name] = [process.env[`${variable}_NAMESPACE`] ?? accountFile('namespace'), process.env[variable] ?? ''];
  const path = `/${group}/namespaces/${namespace}/${plural}/${name}`;
  seen.add(path);
  return [namespace, name, path];
}

export function secretIn(variable: string): Promise<Secret> {
  const [namespace, name] = locate(variable);
  return readSecret(namespace, name);
}

export async function awaitUsers(): Promise<void> {
  const { annotations } = await secretIn('USERS_SECRET');
  if (annotations[APPLIED_ANNOTATION] !== annotations[REVISION_ANNOTATION]) {
    throw new Error('the users Job has not finished yet');
  }
}

export function isComplete(job: unknown): boolean {
  const conditions = (valueAt(job, ['status', 'conditions']) ?? []) as { type: string; status: string }[];
  return conditions.some(({ type, status }) => type === 'Complete' && status === 'True');
}
