/**
 * The two steps that the CronJob of `rotateEvery` adds to the users Job's three:
 *
 * - First, `schedule` stores a new password for each user that is due.
 * - Last, `roll` restarts the workloads that have an earlier one.
 */
import { createHash } from 'node:crypto';
import { APPLIED_ANNOTATION, IDLE_FILE, loginNames, REVISION_ANNOTATION, UserConfig } from './config';
import { Passwords, rotated } from './passwords';
import { config, deployedName, namespaceOfUser, parsePasswords, persist, readState, readUser, writeFiles } from './pod';
import { graceOf, hasCaughtUp, needsRoll, Progress, ROLLED_KINDS, rotatedAnnotation, Workload } from './schedule';
import { call } from '../../script/api';
import { exitOnSigterm } from '../../script/process';
import { Secret, writeSecret } from '../../script/secrets';

type ProgressByUser = Record<string, Progress | undefined>;

const { env } = process;
const workloads = JSON.parse(env.WORKLOADS ?? '[]') as Workload[];
const users = [...config.users.entries()].filter(([, { rotateSeconds }]) => rotateSeconds !== undefined);

const hashOf = ({ current }: Passwords): string => createHash('sha256').update(current.password).digest('hex').slice(0, 16);
const progressIn = ({ values }: Secret): ProgressByUser => JSON.parse(values.schedule ?? '{}') as ProgressByUser;

async function workloadsOf(index: number): Promise<{ kind: string; title: string; path: string; object: unknown }[]> {
  const found = [];
  for (const [place, { user, kind, name }] of workloads.entries()) {
    if (user === config.users[index].name) {
      const deployed = deployedName(`WORKLOAD_${place}`) ?? name;
      const group = ROLLED_KINDS.includes(kind) ? 'apps' : 'batch';
      const path = `/apis/${group}/v1/namespaces/${namespaceOfUser(index)}/${kind.toLowerCase()}s/${deployed}`;
      found.push({ kind, title: `${kind} ${deployed}`, path, object: await call('GET', path) });
    }
  }
  return found;
}

/** From when no bound pod has an earlier password. Undefined while one may. */
async function settledFrom(index: number, user: UserConfig, { scheduled }: Progress, published: number) {
  const { name, secret, generation = 0 } = user;
  const deployed = deployedName(`USER_SECRET_${index}`) ?? secret;
  const expected = { scheduled, published, generation, annotation: rotatedAnnotation(secret), secret: deployed };
  const bound = await workloadsOf(index);
  const behind = bound.filter(({ kind, object }) => !hasCaughtUp(kind, object, expected));
  behind.forEach(({ title }) => console.log(`the next rotation of ${name} waits until ${title} has replaced all its pods`));
  return behind.length > 0 ? undefined : Date.now() + Math.max(0, ...bound.map(({ object }) => graceOf(object)));
}

async function schedule(): Promise<void> {
  const state = await readState();
  if ([REVISION_ANNOTATION, APPLIED_ANNOTATION].some((key) => state.annotations[key] !== env.REVISION)) {
    console.log('the users Job has not applied the current users yet, so nothing is rotated');
    return writeFiles({ [IDLE_FILE]: 'true' });
  }
  const [passwords, earlier, progress] = [{ ...parsePasswords(state) }, progressIn(state), {} as ProgressByUser];
  let isIdle = true;
  for (const [index, user] of users) {
    const [own, known, now] = [passwords[user.name], earlier[user.name], Date.now()];
    if (!own) {
      continue;
    }
    let next: Progress = known?.of === hashOf(own) ? known : { of: hashOf(own), since: now, scheduled: known?.scheduled };
    if ((await readUser(index)).values.password !== own.current.password) {
      console.log(`finishing the last rotation of ${user.name}`);
      isIdle = false;
    } else {
      const { published = now } = next;
      const settled = next.settled ?? (own.previous ? await settledFrom(index, user, next, published) : now);
      next = { ...next, published, settled };
      if (settled !== undefined && Date.now() >= Math.max(settled, next.since + user.rotateSeconds! * 1000)) {
        console.log(`rotating the password of ${user.name}`);
        const fresh = (passwords[user.name] = rotated(loginNames(config.dialect, user.name), own));
        next = { of: hashOf(fresh), since: now, scheduled: new Date(now).toISOString() };
        isIdle = false;
      }
    }
    progress[user.name] = next;
  }
  await writeSecret(state, { passwords: JSON.stringify(passwords), schedule: JSON.stringify(progress) });
  return writeFiles({ [IDLE_FILE]: String(isIdle) });
}

async function roll(): Promise<void> {
  const state = await readState();
  const [passwords, progress] = [parsePasswords(state), progressIn(state)];
  for (const [index, { name, secret }] of users) {
    const [annotation, { scheduled, settled } = {} as Partial<Progress>] = [rotatedAnnotation(secret), progress[name]];
    if (settled !== undefined || (await readUser(index)).values.password !== passwords[name]?.current.password) {
      continue;
    }
    for (const { kind, title, path, object } of await workloadsOf(index)) {
      if (object && ROLLED_KINDS.includes(kind) && needsRoll(object, { annotation, scheduled })) {
        // Flux undoes what the field manager of kubectl has set.
        const patch = { spec: { template: { metadata: { annotations: { [annotation]: scheduled } } } } };
        await call('PATCH', `${path}?fieldManager=cdk8s-cloud-database`, patch);
        console.log(`rolling ${title}`);
      }
    }
  }
}

exitOnSigterm();
void persist(process.argv[2] === 'schedule' ? schedule : roll);
