import { Access } from './access';
import { cloudIdentityOf } from './cluster';
import type { Database } from '../database/database';
import { Cluster, Grant, SqlGrant } from '../model/cloud/identity';
import { DatabaseConnectOptions } from '../model/props/access';
import { SqlAccess } from '../model/props/users';
import { checkString, Fields, Keys } from '../util/fields';
import { Problems } from '../util/problems';
import { isInstance } from '../util/slot';

const CONNECT_KEYS: Keys<DatabaseConnectOptions> = { access: true, databaseName: true, resourceId: true, username: true };

function readSqlGrant(
  options: Fields<DatabaseConnectOptions>,
  prop: string,
  instance: SqlGrant['instance'],
): SqlGrant | undefined {
  const access = options.member('access', 'SqlAccess', SqlAccess);
  const database = options.string('databaseName', { pattern: /./, fix: 'use a name that addDatabase was given' });
  if (!options.has('access')) {
    options.refuse('databaseName', 'without access, nothing is granted; set access, or remove it');
  } else if (access === SqlAccess.OWNER) {
    options.reject('access', 'an IAM login cannot own tables; use SqlAccess.READ_WRITE, and addUser for the migrations');
  }
  return access && { instance, prop, access, database };
}

function readDatabase(problems: Problems, prop: string, access: Access, cluster: Cluster, name: string): Grant | undefined {
  const database = isInstance<Database>(access._target, 'Database') ? access._target._plan : undefined;
  if (!database) {
    problems.describe(prop, 'not for a Database', "pass a Database: where a claim's database runs is not known at synthesis");
    return undefined;
  }
  const subject = `for the database "${database.name}"`;
  if (database.cloud.provider !== cluster.cloud.provider) {
    problems.describe(prop, `${subject}, in another cloud`, 'give the identity and the database the same cloud');
    return undefined;
  }
  if (!database.iamAuthentication) {
    problems.describe(prop, `${subject}, which has no IAM authentication`, 'give it iamAuthentication: true');
  }
  const options = new Fields<DatabaseConnectOptions>(access._options, CONNECT_KEYS, problems, prop);
  const login = cloudIdentityOf(cluster).readLogin(options, prop, database, name);
  return { kind: 'database-connect', database, login, sql: readSqlGrant(options, prop, access._target as SqlGrant['instance']) };
}

/** @param name the identity's name */
export function readGrant(problems: Problems, prop: string, access: unknown, cluster: Cluster, name: string): Grant | undefined {
  if (!isInstance<Access>(access, 'Access')) {
    problems.add(
      prop,
      access,
      'use Access.objectRead(bucket), Access.objectWrite(bucket) or Access.databaseConnect(database)',
    );
    return undefined;
  }
  if (access._kind === 'database-connect') {
    return readDatabase(problems, prop, access, cluster, name);
  }
  const bucket = checkString(problems, `${prop}.bucket`, access._target, cloudIdentityOf(cluster).bucketName);
  return bucket === undefined ? undefined : { kind: access._kind, bucket };
}

function sortKey(grant: Grant): string {
  return JSON.stringify(
    grant.kind === 'database-connect'
      ? [grant.kind, grant.database.cloud.project, grant.database.identifier, grant.login]
      : [grant.kind, grant.bucket],
  );
}

/** Each grant once, in one order, so that reordering a program's lines changes no output. */
export function normalized<Each extends Grant>(grants: readonly Each[]): Each[] {
  const unique = new Map(grants.map((grant) => [sortKey(grant), grant]));
  return [...unique].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, grant]) => grant);
}
