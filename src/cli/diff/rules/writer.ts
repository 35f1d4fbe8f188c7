import { isDeepStrictEqual } from 'node:util';
import { detail, note } from '../finding';
import { counterpartIn } from '../pods';
import { DiffRule } from '../rule';
import { isWriter } from '../../input/describe';
import { Described } from '../../input/objects';
import { writerConfigOf } from '../../input/scripts';

function keysOf({ manifest }: Described): string[] {
  const config = writerConfigOf(manifest);
  return [...Object.keys(config?.keys ?? {}), ...(config?.password ? ['password'] : [])].sort();
}

/** Without pruning, a return to an earlier spec finds that spec's Job finished. It matters where the Secret's keys differ. */
export const writerRule: DiffRule = {
  added(job, { before }) {
    if (!isWriter(job)) {
      return undefined;
    }
    const earlier = counterpartIn(before, job);
    if (!earlier || isDeepStrictEqual(keysOf(earlier), keysOf(job))) {
      return [detail('writer', 'a new Job checks the connection Secret, and keeps its password')];
    }
    const { name, namespace } = job.manifest.metadata;
    const command = `kubectl delete job ${namespace ? `-n ${namespace} ` : ''}${name} --ignore-not-found`;
    const risk = 'If you apply without pruning, a finished Job of the same name may still exist and would not run again';
    return [note('writer', `a new Job changes the connection Secret's keys. ${risk}: first run ${command}`)];
  },
};
