/**
 * The program of a copy's or a seed's Job, which may use only Node.js itself. Its pod has three steps:
 *
 * 1. `prepare` waits for the Jobs that come earlier, and writes the logins into files.
 * 2. The engine's client loads the data, unless the database says that this has been done.
 * 3. `publish` fills the state Secret, which lets the pods start that wait for the data.
 */
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { DataConfig, DONE_KEY, LoginConfig, LoginName } from './config';
import { assignments, Login, loginScript } from './logins';
import { awaitUsers, isComplete, locate, secretIn, seen } from './named';
import { awaitSourceJobs, PAUSE_MS } from './source';
import { call } from '../../script/api';
import { persist } from '../../script/persist';
import { exitOnSigterm, FINAL_FAILURE } from '../../script/process';
import { Values, writeSecret } from '../../script/secrets';
import { POLL_MS } from '../../script/wait';
import { CA_KEY, LOGIN_KEYS } from '../../../model/secret/key-names';
import { serverVerification } from '../../../model/secret/tls';

/** How long a migration's Job that deletes itself may be missing before it counts as finished. */
const EXPIRED_AFTER_MS = 30_000;

const { env } = process;
const config = JSON.parse(env.CONFIG ?? '') as DataConfig;
const started = Date.now();

async function keysOf(variable: string, keys: readonly string[]): Promise<Values> {
  const { values } = await secretIn(variable);
  const missing = keys.filter((key) => !values[key]);
  if (missing.length > 0) {
    throw new Error(`Secret ${env[variable]} has no ${missing.join(', ')} yet`);
  }
  return values;
}

async function readLogin(name: LoginName, { needs = [], verifies, passwordKey, hostKey, caKey }: LoginConfig): Promise<Login> {
  const prefix = name.toUpperCase();
  const own = [hostKey, caKey, passwordKey === undefined ? 'password' : undefined].filter((key) => key !== undefined);
  const values = await keysOf(`${prefix}_SECRET`, [...LOGIN_KEYS, ...needs, ...own]);
  const password = passwordKey ? (await keysOf(`${prefix}_PASSWORD_SECRET`, [passwordKey]))[passwordKey] : values.password;
  const ofServer = { ...values, [CA_KEY]: values[caKey ?? CA_KEY] };
  const verification = verifies ? serverVerification(config.dialect, ofServer) : undefined;
  const caFile = `${env.WORK_DIR}/${name}.crt`;
  writeFileSync(caFile, verification?.ca ?? '');
  if (verifies && !verification) {
    console.log(`the ${name}'s server is not verified, since Secret ${env[`${prefix}_SECRET`]} has no ${CA_KEY}`);
  }
  const verify = verification && { mode: verification.mode, caFile };
  return { ...values, host: values[hostKey ?? 'host'], password, verify } as Login;
}

async function awaitMigration(variable: string, mayBeGone: boolean): Promise<void> {
  const [, name, path] = locate(variable, 'apis/batch/v1', 'jobs');
  const job = await call('GET', path);
  if (job ? !isComplete(job) : !mayBeGone) {
    throw new Error(`the migration ${name} ${job ? 'has not completed' : 'does not exist'} yet`);
  }
}

/** On MySQL the master user runs the mask, and could reach a source on the same server by its name. */
function refuseMaskOfSource(target: Login, source?: Login): void {
  if (config.logins.master && source?.host === target.host && source.port === target.port) {
    const name = source.database.replace(/\W/g, '.');
    const named = new RegExp(`\\buse\\s+\`?${name}\\b|(?<![\\w.])\`?${name}\`?\\s*\\.`, 'i');
    const files = readdirSync(env.SQL_DIR ?? '').filter((file) => file.endsWith('.sql'));
    if (files.some((file) => named.test(readFileSync(`${env.SQL_DIR}/${file}`, 'utf8')))) {
      console.error(`the mask names "${source.database}", the source's database on this same server: leave that name out`);
      process.exit(FINAL_FAILURE);
    }
  }
}

async function prepare(): Promise<void> {
  // After the first run, the source and a migration's Job may be gone. The database's own record still decides.
  const hasRun = (await secretIn('STATE_SECRET')).values[DONE_KEY] !== undefined;
  await awaitUsers();
  if (env.EARLIER_SECRET && !(await secretIn('EARLIER_SECRET')).values[DONE_KEY]) {
    throw new Error(`${env.EARLIER_SECRET} has not finished yet`);
  }
  for (const [index, { expires = false }] of (config.migrations ?? []).entries()) {
    await awaitMigration(`MIGRATION_JOB_${index}`, hasRun || (expires && Date.now() - started > EXPIRED_AFTER_MS));
  }
  const logins: Partial<Record<LoginName, Login>> = {};
  for (const [name, login] of Object.entries(config.logins) as [LoginName, LoginConfig][]) {
    const read = readLogin(name, login);
    logins[name] = await (hasRun && name === 'source' ? read.catch(() => undefined) : read);
  }
  // Once the source's login exists, so does the Role that shows its Jobs.
  const hasSeenJobs = hasRun || await awaitSourceJobs();
  const { target, source } = logins;
  refuseMaskOfSource(target!, source);
  const write = (name: string, text: string): void => writeFileSync(`${env.WORK_DIR}/${name}.sh`, text);
  Object.entries(logins).forEach(([name, login]) => login && write(name, loginScript(config.dialect, login)));
  write('databases', assignments({ target_database: target!.database, source_database: source?.database }));
  write('waiting', assignments({ poll: `${POLL_MS / 1000}`, settle: `${PAUSE_MS / 1000}`, has_seen_jobs: `${hasSeenJobs}` }));
}

async function publish(): Promise<void> {
  const state = await secretIn('STATE_SECRET');
  if (!state.values[DONE_KEY]) {
    await writeSecret(state, { [DONE_KEY]: 'true' });
  }
  console.log(`the ${config.kind} is done`);
}

exitOnSigterm();
void persist(process.argv[2] === 'prepare' ? prepare : publish, seen);
