/**
 * Orders a migration in a Helm release that applies it together with its users and its app. The pods of the migration and of
 * the app each need a key of one Secret. This writes the first when the users exist, and the second when the migration is done.
 */
import { doneKey, gateLabel, readyKey } from './config';
import { awaitUsers, isComplete, locate, secretIn, seen } from '../../data/script/named';
import { call } from '../../script/api';
import { persist } from '../../script/persist';
import { exitOnSigterm } from '../../script/process';
import { writeSecret } from '../../script/secrets';
import { textAt, valueAt } from '../../../util/paths';

const revision = process.env.REVISION ?? '';

const createdAt = (object: unknown): string => textAt(object, ['metadata', 'creationTimestamp']);

/** A Job that is older than the Secret is a hook that `helm uninstall` has left behind. */
async function awaitMigration(): Promise<void> {
  const [namespace, , secretPath] = locate('STATE_SECRET');
  const installed = createdAt(await call('GET', secretPath));
  const path = `/apis/batch/v1/namespaces/${namespace}/jobs?labelSelector=${encodeURIComponent(gateLabel(revision))}`;
  seen.add(path);
  const jobs = valueAt(await call('GET', path), ['items']) as unknown[];
  if (!jobs.some((job) => createdAt(job) >= installed && isComplete(job))) {
    throw new Error('the migration has not completed yet');
  }
}

async function open(key: string, condition: () => Promise<void>): Promise<void> {
  const state = await secretIn('STATE_SECRET');
  if (!state.values[key]) {
    await condition();
    await writeSecret(state, { [key]: 'true' });
  }
}

exitOnSigterm();
void persist(async () => {
  await open(readyKey(revision), awaitUsers);
  await open(doneKey(revision), awaitMigration);
  console.log('the migration has completed');
}, seen);
