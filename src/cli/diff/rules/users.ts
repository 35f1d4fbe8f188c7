/** Users, further databases and extensions, as the users Job is told to make them. */
import { ChangeFinding, danger, detail, downtime, Finding, findingOn, judging, note } from '../finding';
import { claimedSql, loginsIn, masterSecretNameOf, secretId } from '../logins';
import { indexed, OldAndNew, Output } from '../output';
import { DiffRule } from '../rule';
import { changedKeys, listed, step, without } from '../words';
import { isLockJob } from '../../input/lock-job';
import { Described } from '../../input/objects';
import { isUsersJob, usersConfigOf } from '../../input/users';
import { claimApiOf } from '../../../claims/api';
import { UserConfig, UsersConfig } from '../../../jobs/users/script/config';
import { CLAIMED_SQL_FIELDS } from '../../../model/claims/users';
import type { AccessLevel, Grantee } from '../../../model/plan/logins';
import { under } from '../../../util/paths';

const LEVELS: readonly AccessLevel[] = ['read-only', 'read-write', 'owner'];

const NOTHING: Pick<UsersConfig, 'databases' | 'users' | 'iamLogins'> = { databases: [], users: [] };

type Declared = typeof NOTHING;

interface SqlLogin extends Grantee, Partial<Omit<UserConfig, keyof Grantee>> {
  readonly noun: 'user' | 'IAM login';
}

function loginsOf({ users, iamLogins = [] }: Declared): Map<string, SqlLogin> {
  const all = [
    ...users.map((user): SqlLogin => ({ ...user, noun: 'user' })),
    ...iamLogins.map((login): SqlLogin => ({ ...login, noun: 'IAM login' })),
  ];
  return new Map(all.map((login) => [`${login.noun} ${login.name}`, login]));
}

const placeOf = (database?: string): string => (database === undefined ? 'the main database' : `the database ${database}`);
const accessOf = ({ access, database }: Omit<Grantee, 'name'>): string => `${access} access to ${placeOf(database)}`;
const secretOf = ({ secret, namespace }: SqlLogin): string => `the Secret ${[namespace, secret].filter(Boolean).join('/')}`;

function loginFindings(who: string, old: SqlLogin | undefined, now: SqlLogin | undefined): ChangeFinding[] {
  const { name, noun } = (now ?? old)!;
  const change = `user-${name}`;
  if (!now) {
    const fate = noun === 'user' ? 'its login is locked and its sessions end' : 'its sessions end';
    return [downtime(change, `the ${who} loses ${accessOf(old!)}: ${fate}; its tables stay`)];
  }
  const findings: ChangeFinding[] = [];
  if (!old) {
    findings.push(note(change, `the ${who} gains ${accessOf(now)}${noun === 'user' ? `, through ${secretOf(now)}` : ''}`));
  } else if (old.database !== now.database) {
    const outcome = 'its apps would see different data, or an empty database, since no data is moved';
    findings.push(danger(change, `the ${who} moves from ${placeOf(old.database)} to ${placeOf(now.database)}: ${outcome}`));
  } else if (LEVELS.indexOf(now.access) < LEVELS.indexOf(old.access)) {
    findings.push(downtime(change, `the ${who} goes from ${accessOf(old)} down to ${accessOf(now)}, and its sessions end`));
  } else if (old.access !== now.access) {
    const message = `the ${who} gains ${accessOf(now)}, in place of ${old.access}; its clients must reconnect`;
    findings.push((old.access === 'read-only' ? danger : note)(change, message));
  }
  if (old && secretOf(old) !== secretOf(now)) {
    const advice = 'the password stays the same; to lock out those who could read the old Secret, raise passwordGeneration twice';
    findings.push(note(`${change}-secret`, `the login of the ${who} moves from ${secretOf(old)} to ${secretOf(now)}; ${advice}`));
  }
  const [from, to] = [old?.generation ?? 0, now.generation ?? 0];
  if (old && to > from) {
    findings.push(
      note(
        `${change}-password`,
        `the ${who} gets a new password, and its bound pods roll; the previous password still works, ` +
        'and any older one stops working',
      ),
    );
  } else if (to < from) {
    const fix = `keep it at ${from}, or raise it to rotate`;
    findings.push(
      danger(
        `${change}-password`,
        `passwordGeneration of the ${who} goes down, so raising it to ${from} again would rotate nothing; ${fix}`,
      ),
    );
  }
  if (now.takeOwnership && !old?.takeOwnership) {
    findings.push(
      note(
        `${change}-ownership`,
        `the master user's objects in ${placeOf(now.database)} are handed over to the users with owner access`,
      ),
    );
  }
  return [...findings, ...optionFindings(who, old, now)];
}

/** Its privileges, its access to further databases, and its settings. */
function optionFindings(who: string, old: SqlLogin | undefined, now: SqlLogin): ChangeFinding[] {
  const [had, has] = [old, now].map((login) => [
    ...(login?.privileges ?? []).map((privilege) => `the privilege ${privilege}`),
    ...(login?.grants ?? []).map(accessOf),
  ]);
  const [lost, gained] = [without(had, has), without(has, had)];
  const promoted = (now.grants ?? []).some(({ database, access }) =>
    access !== 'read-only' && old?.grants?.some((grant) => grant.database === database && grant.access === 'read-only'));
  const [before, after] = [old, now].map((login) => (
    { ...login?.settings, connectionLimit: login?.connectionLimit, 'rotateEvery (in seconds)': login?.rotateSeconds }
  ));
  const settings = changedKeys(before, after)!.map((change) => step(...change));
  const change = `user-${now.name}`;
  return [
    lost.length > 0 && downtime(`${change}-access`, `the ${who} loses ${listed(lost)}, and its sessions end`),
    gained.length > 0 && (promoted ? danger : note)(`${change}-access`, `the ${who} gains ${listed(gained)}`),
    settings.length > 0 && note(`${change}-settings`, `the settings of the ${who} change (${listed(settings)})`),
  ].filter((finding) => finding !== false);
}

function localeFindings(old: Declared, now: Declared): ChangeFinding[] {
  const locales = new Map(old.databases.map(({ name, locale }) => [name, locale]));
  const outcome = 'keeps the locale that it was created with, so the Job fails: keep the old value';
  return now.databases
    .filter(({ name, locale }) => locale !== undefined && locales.has(name) && locales.get(name) !== locale)
    .map(({ name }) => danger('locale', `${placeOf(name)} ${outcome}`));
}

function contentsOf({ databases }: Declared): Set<string> {
  return new Set(
    databases.flatMap(({ name, extensions = [] }) => [
      ...(name === undefined ? [] : [placeOf(name)]),
      ...extensions.map((extension) => `the extension ${extension} of ${placeOf(name)}`),
    ]),
  );
}

function changeFindings(old: Declared, now: Declared): ChangeFinding[] {
  const [before, after] = [old, now].map(loginsOf);
  const [had, has] = [old, now].map(contentsOf);
  return [
    ...[...new Set([...before.keys(), ...after.keys()])].flatMap((who) => loginFindings(who, before.get(who), after.get(who))),
    ...localeFindings(old, now),
    ...[...has].filter((each) => !had.has(each)).map((each) => note('contents', `${each} is created`)),
    ...[...had].filter((each) => !has.has(each)).map(
      (each) => note('contents', `${each} is removed from the program, but is not dropped`),
    ),
  ];
}

const lockJobsIn = indexed((output) => new Set(output.ofType('batch/Job').filter(isLockJob).map(({ owner }) => owner)));

/** The Job that locks the last users runs a script that a users Job has left. Version 2 left none, and had no `secretPrefix`. */
function abandonedFindings(job: Described, after: Output): ChangeFinding[] {
  const config = usersConfigOf(job);
  const hasLockJob = lockJobsIn(after).has(job.owner);
  if (hasLockJob && config.secretPrefix !== undefined) {
    return changeFindings(config, NOTHING);
  }
  const master = secretId(job.manifest.metadata.namespace, masterSecretNameOf(job));
  const stays = config.guest !== undefined || loginsIn(after).has(master);
  const logins = [...loginsOf(config)].map(([who, login]) => `the ${who} keeps ${accessOf(login)}`);
  const fix = hasLockJob
    ? 'this version cannot lock users that only an earlier version has set up; first deploy the upgrade with the users, ' +
    'and remove them afterwards'
    : 'no Job is left to lock the users; first deploy without the users, and then remove the database from the program';
  const renamed = config.guest === undefined
    ? ''
    : `; if you only renamed the chart, pass program: "${config.guest}" to Database.fromSecret`;
  return [
    ...(stays && logins.length > 0 ? [danger('users', `${logins.join(', ')}: ${fix}${renamed}`)] : []),
    ...(stays ? changeFindings({ ...config, users: [], iamLogins: [] }, NOTHING) : []),
  ];
}

/** In a platform's template, the Job's name and settings are variables. Each claim says what it makes. */
const jobsIn = indexed((output) => {
  const jobs = output.ofType('batch/Job').filter((job) => isUsersJob(job) && !job.manifest.metadata.name.includes('<'));
  return new Map(jobs.map((job) => [job.owner ?? '', job]));
});

const CLAIMED = under('spec', ...CLAIMED_SQL_FIELDS);

/** The users of `Database.fromSecret` are made on whichever instance that Secret leads to. */
function instanceFindings(old: Described, now: Described): ChangeFinding[] {
  const [from, to] = [old, now].map(masterSecretNameOf);
  const outcome = "the users are created on that Secret's instance, so their apps would see that instance's data";
  return from === to || [old, now].every((job) => usersConfigOf(job).guest === undefined)
    ? []
    : [danger('database', `the Job logs in with the Secret ${to} in place of ${from}: ${outcome}`)];
}

function jobFindings(old: Described | undefined, now: Described): ChangeFinding[] {
  return [...(old ? instanceFindings(old, now) : []), ...changeFindings(old ? usersConfigOf(old) : NOTHING, usersConfigOf(now))];
}

function findingsOf({ before, after }: OldAndNew): Finding[] {
  const [oldJobs, newJobs] = [before, after].map(jobsIn);
  return [...new Set([...oldJobs.keys(), ...newJobs.keys()])].flatMap((key) => {
    const [old, now] = [oldJobs.get(key), newJobs.get(key)];
    const findings = now ? jobFindings(old, now) : abandonedFindings(old!, after);
    return findings.map((finding) => findingOn((now ?? old)!, finding, true));
  });
}

export const usersRule: DiffRule = {
  added(object) {
    if (isLockJob(object)) {
      return [detail('writer', 'a new Job locks any users that were removed from the program')];
    }
    return isUsersJob(object) ? [detail('writer', 'a new Job checks the users, and keeps their passwords')] : undefined;
  },
  removed: (object) => (isUsersJob(object) || isLockJob(object) ? [] : undefined),

  edited(edit) {
    if (!claimApiOf(edit.after) || !CLAIMED.some((field) => edit.changed(field))) {
      return [];
    }
    const findings = changeFindings(claimedSql(edit.before), claimedSql(edit.after));
    const quiet = note('users', 'the same users and databases are listed differently');
    return judging(findings.length > 0 ? findings : [quiet], ...CLAIMED);
  },

  overall: findingsOf,
};
