// The writer Job: it makes the master password, waits for the database, and completes the connection Secret.
import { readFileSync } from 'node:fs';
import { pruneRules } from './prune';
import { nextStep, Observation, Settings, Step, valueOf, verdictOn } from './step';
import { Keeper } from './upkeep';
import { accountFile, call, unlessForbidden } from '../../script/api';
import { exitOnSigterm, FINAL_FAILURE } from '../../script/process';
import { makeRerunnable } from '../../script/rerun';
import { findSecret, writeSecret } from '../../script/secrets';
import { nextChange, POLL_MS } from '../../script/wait';
import { SECOND_PASSWORD } from '../../../model/cloud/upkeep';
import { COPY_SUFFIX } from '../../../model/secret/passwords';
import { plainPassword } from '../../../model/secret/unsent';
import { textAt, valueAt } from '../../../util/paths';

const { env } = process;
const config = { ...JSON.parse(env.CONFIG ?? ''), ...JSON.parse(readFileSync(env.HEALTH_FILE ?? '', 'utf8')) } as Settings;
const namespace = accountFile('namespace');
const secretName = env.SECRET_NAME ?? '';
const names = config.objects.map((_, index) => env[`OBJECT_${index}`] ?? '');
const paths = config.objects.map(({ apiVersion, plural }, index) =>
  `/${apiVersion.includes('/') ? 'apis' : 'api'}/${apiVersion}/namespaces/${namespace}/${plural}/${names[index]}`);
const keepers = (config.upkeep ?? []).flatMap((upkeep) =>
  upkeep.objects.map((object) => ({ object, needs: upkeep.needs ?? [], keeper: new Keeper(upkeep) })));

/** A Job may start a moment before the objects of its own deployment are applied, so all must stay well for this long. */
const SETTLE_MS = Math.min(1000, POLL_MS);

/** A Job that is refused for this long has outlived its spec: its Role now serves a newer one. */
const MAX_REFUSED_MS = Number(env.MAX_REFUSED_SECONDS ?? 12 * 60 * 60) * 1000;

const NOT_PRUNED: Step = { action: 'wait', message: 'waiting until the instance lists the same peers as this Job' };

let hadPassword = false;

/** The Secret is read last. So when an object shows a password in use, the Secret that we see is no older than that. */
async function observe(): Promise<Observation> {
  const objects = await Promise.all(paths.map(async (path, index) => ({ name: names[index], object: await call('GET', path) })));
  const places = Object.values(config.keys).flatMap((place) => [place, place.followedBy]);
  const secrets = [...places, config.password?.echo, config.echo, ...keepers.flatMap(({ needs }) => needs)]
    .map((place) => (place?.connectionDetail ? textAt(objects[place.object].object, place.path) : ''));
  const details = Object.fromEntries(await Promise.all([...new Set(secrets)].filter(Boolean).map(async (name) => (
    [name, (await findSecret(namespace, name))?.values] as const
  ))));
  const secret = await findSecret(namespace, secretName);
  const hasPassword = Boolean(secret?.values[config.password?.key ?? '']);
  hadPassword ||= hasPassword;
  const isLost = config.hasCopy && !hasPassword;
  const copy = isLost ? await findSecret(namespace, secretName + COPY_SUFFIX).catch(unlessForbidden) : undefined;
  return { objects, details, secretName, secret, copy: copy?.values, hadPassword };
}

/** A cloud's error can quote what it was sent. */
function withoutPasswords(message: string, { secret }: Observation): string {
  const passwords = Object.entries(secret?.values ?? {}).filter(([key, value]) => key.startsWith('password') && value);
  return passwords.reduce((rest, [, value]) => rest.replaceAll(value!, '***').replaceAll(plainPassword(value!), '***'), message);
}

/** Puts an Event on the instance, where `kubectl describe` shows it. */
async function recordEvent(
  action: Step['action'],
  message: string,
  { objects: [{ name, object }] }: Observation,
): Promise<void> {
  const { apiVersion, kind } = config.objects[0];
  const failing = action === 'fail';
  const now = new Date().toISOString();
  await call('POST', `/api/v1/namespaces/${namespace}/events`, {
    metadata: { generateName: `${name}-` },
    involvedObject: { apiVersion, kind, namespace, name, uid: valueAt(object, ['metadata', 'uid']) },
    type: failing ? 'Warning' : 'Normal',
    reason: failing ? 'DatabaseFailed' : action === 'finish' ? 'SecretComplete' : 'WaitingForDatabase',
    message: message.slice(0, 1000),
    source: { component: 'cdk8s-cloud-database' },
    firstTimestamp: now,
    lastTimestamp: now,
  }).catch((error: Error) => console.log(`could not record an Event: ${error.message}`));
}

/** The Secret comes first, and then what the objects need. */
function decide(seen: Observation): Step {
  const step = nextStep(config, seen);
  if (step.action === 'write' || step.action === 'patch' || step.action === 'yield') {
    return step;
  }
  const situation = {
    now: Date.now(),
    password: !config.password || Boolean(seen.secret?.values[config.password.key]),
    secondPassword: Boolean(seen.secret?.annotations[SECOND_PASSWORD]),
  };
  let result = step;
  for (const { object, needs, keeper } of keepers.filter((each) => seen.objects[each.object].object)) {
    const lacking = needs.find((place) => !valueOf(place, seen));
    if (lacking) {
      const name = lacking.connectionDetail && textAt(seen.objects[lacking.object].object, lacking.path);
      const message = `Secret ${name} does not have the key ${lacking.connectionDetail} yet`;
      result = name && result.action !== 'fail' ? { action: 'wait', message } : result;
      continue;
    }
    const failed = verdictOn(config, object, seen).state === 'failed';
    const task = keeper.next(seen.objects[object].object, { ...situation, failed });
    if (task?.patch) {
      return { action: 'patch', object, patch: task.patch, purpose: task.purpose };
    }
    if (task && result.action === 'finish') {
      result = { action: 'wait', message: `${config.objects[object].kind} ${names[object]}: waiting for the controller` };
    }
  }
  return result;
}

/** Patches only the version that was read. */
async function patchObject(index: number, patch: object, { objects }: Observation): Promise<void> {
  const resourceVersion = textAt(objects[index].object, ['metadata', 'resourceVersion']);
  await call('PATCH', paths[index], { ...patch, metadata: { ...valueAt(patch, ['metadata']) as object, resourceVersion } });
}

/** It waits through every failure of the database. One may pass with no change of the spec, and nothing would run it again. */
async function run(): Promise<number> {
  let lastMessage = '';
  let refusedSince: number | undefined;
  let finishedSince: number | undefined;
  let isPruned = false;
  for (; ; await nextChange([...paths, `/api/v1/namespaces/${namespace}/secrets/${secretName}`])) {
    try {
      const seen = await observe();
      refusedSince = undefined;
      isPruned ||= await pruneRules(config, namespace, seen);
      const decided = decide(seen);
      const step = decided.action === 'finish' && !isPruned ? NOT_PRUNED : decided;
      finishedSince = step.action === 'finish' || step.action === 'yield' ? (finishedSince ?? Date.now()) : undefined;
      if (step.action === 'write') {
        await writeSecret(seen.secret!, step.changes, step.annotations);
        console.log(`wrote ${Object.keys(step.changes).join(', ')} to Secret ${secretName}`);
        continue;
      }
      if (step.action === 'patch') {
        await patchObject(step.object, step.patch, seen);
        console.log(`patched ${config.objects[step.object].kind} ${names[step.object]}: this ${step.purpose}`);
        continue;
      }
      const message = withoutPasswords(step.message, seen);
      if (message !== lastMessage) {
        lastMessage = message;
        console.log(message);
        await recordEvent(step.action, message, seen);
      }
      if (finishedSince !== undefined && Date.now() - finishedSince >= SETTLE_MS) {
        if (config.reruns && step.action === 'finish') {
          await makeRerunnable(namespace, secretName, config.reruns === 'replica' ? names[0] : secretName).catch(unlessForbidden);
        }
        return 0;
      }
    } catch (error) {
      // A restarting API server, a Role that is not there yet, or a lost race.
      const { message, cause } = error as Error;
      refusedSince = cause === 403 ? (refusedSince ?? Date.now()) : undefined;
      if (refusedSince !== undefined && Date.now() - refusedSince >= MAX_REFUSED_MS) {
        console.error(`giving up: ${message}`);
        return FINAL_FAILURE;
      }
      console.log(`trying again after: ${message}`);
      // So that the log's last line tells the present state.
      lastMessage = '';
    }
  }
}

exitOnSigterm();

void run().then((code) => {
  process.exitCode = code;
});
