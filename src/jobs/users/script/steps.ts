/**
 * The users Job's program, which may use only Node.js itself. Its pod has three steps:
 *
 * 1. `prepare` waits for the master's Secret, stores the users' passwords in the state Secret, and writes the SQL.
 * 2. The engine's client runs that, and logs in as each user.
 * 3. `publish` fills the users' Secrets.
 */
import { createHash } from 'node:crypto';
import { APPLIED_ANNOTATION, IDLE_FILE, REMOVED_KEY, REVISION_ANNOTATION } from './config';
import { generationsIn, nextPasswords, PasswordsByUser } from './passwords';
import {
  config, deployedName, folder, namespace, parsePasswords, persist, readState, readUsers, readWork, writeFiles,
} from './pod';
import { Run, RunPooler, SqlEngine } from './run';
import { clientFiles, lockFiles } from './shell';
import { call, unlessForbidden } from '../../script/api';
import { exitOnSigterm } from '../../script/process';
import { makeRerunnable, ownJobPath } from '../../script/rerun';
import { readSecret, Secret, Values, writeSecret } from '../../script/secrets';
import { POLL_MS } from '../../script/wait';
import type { Dialect } from '../../../model/plan/types';
import { LOGIN_KEYS, PASSWORD_KEYS, SERVER_KEYS } from '../../../model/secret/key-names';
import { generationKey } from '../../../model/secret/passwords';
import { POOLER_KEYS } from '../../../model/secret/pooler-keys';
import { serverVerification } from '../../../model/secret/tls';
import { textAt, valueAt } from '../../../util/paths';
import { fill } from '../../../util/quoting';

/** How long a Job looks for its own revision, since it may have been applied a moment before the state Secret. */
const REVISION_PATIENCE_MS = 5 * POLL_MS;

const KEPT_GENERATIONS = 10;

/** What `prepare` leaves for `publish`. */
interface Handover {
  readonly revision: string;
  readonly passwords: string;
  readonly secrets: readonly Values[];
  /** The keys of the master's Secret that describe the server. */
  readonly server: Values;
}

/** A pooler's part in the steps. Only the script of a program that has a pooler brings it. */
export interface PoolerSteps {
  prepare(program: string): Promise<RunPooler>;
  publish(server: Values): Promise<void>;
}

const { env } = process;
const writerPath = env.WRITER_JOB && `/apis/batch/v1/namespaces/${namespace}/jobs/${env.WRITER_JOB}`;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

let hasSeenNoUri = false;

/**
 * While the writer runs, the master's Secret may still have the address from before a change. But `uri` is the writer's last
 * key, so one that has appeared meanwhile is current, seconds before the writer's Job is reported as complete.
 */
async function awaitWriter(): Promise<void> {
  const hasUri = writerPath && (await readSecret(namespace, env.MASTER_SECRET ?? '')).values.uri;
  hasSeenNoUri ||= !hasUri;
  if (hasUri && hasSeenNoUri) {
    return;
  }
  const job = writerPath && (await call('GET', writerPath));
  const conditions = (valueAt(job, ['status', 'conditions']) ?? []) as { type: string; status: string }[];
  if (valueAt(job, ['status', 'startTime']) && !conditions.some(({ type, status }) => type === 'Complete' && status === 'True')) {
    throw new Error(`Job ${env.WRITER_JOB} has not completed the master's Secret yet`);
  }
}

async function readMaster(): Promise<Record<string, string>> {
  const read = async (name = '', keys: readonly string[]): Promise<Values> => {
    const { values } = await readSecret(namespace, name);
    const missing = keys.filter((key) => !values[key]);
    if (missing.length > 0) {
      throw new Error(`Secret ${name} has no ${missing.join(', ')} yet`);
    }
    return values;
  };
  const values = await read(env.MASTER_SECRET, [...LOGIN_KEYS, ...(config.needs ?? [])]);
  const { [config.passwordKey]: password } = await read(env.PASSWORD_SECRET ?? env.MASTER_SECRET, [config.passwordKey]);
  return { ...values, password } as Record<string, string>;
}

function planRun(master: Values, passwords: PasswordsByUser, published: Values[], ticket: number, digest: string): Run {
  const { database: main = '', username = '' } = master;
  const { guest, databases, users, iamLogins = [] } = config;
  const shared = users.length + iamLogins.length > 0 || databases.length > 1;
  return {
    // An instance has one claim, so a restored copy's claim takes over the users that came with it.
    program: config.claim ? 'claim' : guest === undefined ? '' : `${namespace}/${env.STATE_SECRET}`,
    master: username,
    ticket,
    digest,
    databases: databases.map(({ name = main, extensions = [], locale }) => ({ name, extensions, locale, shared })),
    users: users.map((user, index) =>
      ({ database: main, ...user, ...passwords[user.name]!, published: published[index].username })),
    iamLogins: iamLogins.map((login) => ({ database: main, ...login })),
  };
}

function serverKeysOf(master: Values): Values {
  return Object.fromEntries(SERVER_KEYS.map((key) => [key, master[key]]));
}

function secretOf({ database, current, secret }: Run['users'][number], master: Values): Values {
  const own: Values = { database, ...current };
  const parts: Values = { ...master, ...own, database: encodeURIComponent(database), secret };
  const part = (key: string): string => parts[key] ?? '';
  return {
    ...serverKeysOf(master),
    ...own,
    ...Object.fromEntries(Object.entries(config.uris).map(([key, format]) => [key, fill(format, part)])),
  };
}

function doNothing(): void {
  writeFiles({ 'config.json': JSON.stringify(config), 'apply.sh': '', 'iam.sh': '' });
}

/**
 * Plain `kubectl apply` prunes nothing. A return to an earlier program would find its Job finished, and the users that have left
 * would keep their logins. Every other tool deletes that Job itself, and Argo CD would not if it had an owner.
 */
async function replaceEarlierJobs(): Promise<void> {
  const lockJob = deployedName('LOCK_JOB');
  const job = lockJob && await call('GET', ownJobPath(namespace));
  const managers = (valueAt(job, ['metadata', 'managedFields']) ?? []) as unknown[];
  if (managers.some((each) => /^kubectl(-client-side-apply)?$/.test(textAt(each, ['manager'])))) {
    await call('DELETE', `/apis/batch/v1/namespaces/${namespace}/jobs/${lockJob}?propagationPolicy=Background`);
    await makeRerunnable(namespace, env.STATE_SECRET ?? '');
  }
}

async function prepare(engine: SqlEngine, pooler?: PoolerSteps): Promise<void> {
  const { REVISION: revision = '' } = env;
  const startedAt = Date.now();
  const awaited = [env.STATE_SECRET, env.MASTER_SECRET, env.PASSWORD_SECRET]
    .flatMap((name) => (name ? `/api/v1/namespaces/${namespace}/secrets/${name}` : []))
    .concat(writerPath ?? []);
  await persist(async () => {
    const state = await readState();
    // Without pruning, a Job outlives its program. It must not lock the users that the next one has added.
    if (state.annotations[REVISION_ANNOTATION] !== revision) {
      if (Date.now() - startedAt < REVISION_PATIENCE_MS || !state.annotations[REVISION_ANNOTATION]) {
        throw new Error(`Secret ${env.STATE_SECRET} is for another revision of the users`);
      }
      console.log('the users have changed, and a newer Job has taken over');
      return doNothing();
    }
    await replaceEarlierJobs().catch(unlessForbidden);
    await awaitWriter();
    const master = await readMaster();
    const published = (await readUsers()).map(({ values }) => values);
    const stored = parsePasswords(state);
    // A program without users came in between, so each of them comes back with a new password.
    const known = state.values[REMOVED_KEY] ? Object.fromEntries(Object.keys(stored).map((name) => [name, null])) : stored;
    const next = nextPasswords(config, known, published);
    const passwords = JSON.stringify(next);
    const ticket = Math.max(Date.now(), (Number(state.values.ticket) || 0) + 1);
    const planned = planRun(master, next, published, ticket, sha256(revision + passwords));
    const run = { ...planned, pooler: await pooler?.prepare(planned.program) };
    const { host, port, username, password } = master;
    const verification = config.verifies ? serverVerification(config.dialect, master) : undefined;
    const verify = verification && { mode: verification.mode, caFile: `${folder}/ca.crt` };
    const input = { engine, server: { host, port, verify }, master: { username, password }, folder, pollSeconds: POLL_MS / 1000 };
    const lock = run.users.length + run.iamLogins.length > 0 || run.pooler ? lockFiles(run, input) : {};
    await writeSecret(state, { passwords, ticket: String(ticket), [REMOVED_KEY]: null, ...lock });

    const values = run.users.map((user) => ({ ...secretOf(user, master), ...run.pooler?.userKeys }));
    return writeFiles({
      ...clientFiles(run, input),
      'ca.crt': verification?.ca ?? '',
      'config.json': JSON.stringify(config),
      'handover.json': JSON.stringify({ revision, passwords, secrets: values, server: serverKeysOf(master) } satisfies Handover),
    });
  }, awaited);
}

/** The keys of earlier generations stay for a while, so that a pod of an earlier release can start again. */
function withGenerations(values: Values, generation: number, published: Values): Values {
  const generations = [...new Set([generation, ...generationsIn(published).sort((one, other) => other - one)])];
  const copies = generations.flatMap((each, age) =>
    PASSWORD_KEYS.map((key) => [generationKey(key, each), age < KEPT_GENERATIONS ? values[key] : undefined] as const),
  );
  const removed = [...SERVER_KEYS, ...POOLER_KEYS].map((key) => [key, undefined] as const);
  return { ...Object.fromEntries([...removed, ...copies]), ...values };
}

async function publish({ revision, passwords, secrets, server }: Handover, pooler?: PoolerSteps): Promise<void> {
  const isCurrent = (state: Secret): boolean =>
    state.values.passwords === passwords && state.annotations[REVISION_ANNOTATION] === revision;
  await persist(async () => {
    // In this order: a newer Job changes the state before it writes a Secret, so this check or the write itself sees it.
    const [published, state] = [await readUsers(), await readState()];
    if (!isCurrent(state)) {
      return console.log('a newer Job has taken over');
    }
    await pooler?.publish(server);
    for (const [index, { name, generation = 0 }] of config.users.entries()) {
      const secret = published[index];
      const wanted = withGenerations(secrets[index], generation, secret.values);
      if (Object.keys(wanted).some((key) => wanted[key] !== secret.values[key])) {
        await writeSecret(secret, wanted);
      }
      console.log(`the Secret of the user ${name} is complete`);
    }
    return writeSecret(state, {}, { [APPLIED_ANNOTATION]: revision });
  });
}

/** Runs the step that the command line names. */
export function runStep(engines: Partial<Record<Dialect, SqlEngine>>, pooler?: PoolerSteps): void {
  exitOnSigterm();
  const handover = readWork<Handover>('handover.json');
  if (readWork<boolean>(IDLE_FILE)) {
    doNothing();
  } else if (process.argv[2] === 'prepare') {
    void prepare(engines[config.dialect]!, pooler);
  } else if (handover) {
    void publish(handover, pooler);
  }
}
