import { Access, DatabaseConnectOptions, ObjectAccess } from './access';
import { Host } from './host';
import { checkString, Fields, Format, isRecord } from '../plan/fields';
import { Problems } from '../plan/problems';
import { checkUsername } from '../plan/sql-names';
import { DatabasePlan, Provider } from '../plan/types';

export interface ObjectGrant {
  readonly kind: ObjectAccess;
  readonly bucket: string;
}

export interface DatabaseGrant {
  readonly kind: 'database-connect';
  readonly database: DatabasePlan;
  /** Set on AWS only. */
  readonly login?: { readonly resourceId: string; readonly username: string };
}

/** A checked `Access`. */
export type Grant = ObjectGrant | DatabaseGrant;

/** Neither admits a wildcard, a path or a policy variable. */
export const BUCKET: Record<Provider, Format> = {
  aws: {
    pattern: /^(?!.*\.\.)[a-z0-9][a-z0-9.-]{1,61}[a-z0-9]$/,
    fix: "use one S3 bucket's exact name, with no wildcard, path or scheme: 3 to 63 lowercase letters, digits, dots and hyphens",
  },
  gcp: {
    pattern: /^(?!.*\.\.)(?!.*[^.]{64})[a-z0-9][a-z0-9._-]{1,220}[a-z0-9]$/,
    fix: "use one bucket's exact name, with no wildcard, path or scheme: 3 to 63 lowercase letters, digits, dots, _ and -",
  },
};

function resourceIdFormat({ engine, identifier, cloud }: DatabasePlan): Format {
  const [prefix, query] = engine.startsWith('aurora')
    ? ['cluster', `describe-db-clusters --db-cluster-identifier ${identifier} --query 'DBClusters[0].DbClusterResourceId'`]
    : ['db', `describe-db-instances --db-instance-identifier ${identifier} --query 'DBInstances[0].DbiResourceId'`];
  return {
    pattern: new RegExp(`^${prefix}-[0-9A-Z]{10,64}$`),
    fix:
      `IAM knows a database only by the id that RDS gives it, "${prefix}-..."; create the database first, then pass ` +
      `{ resourceId } from: aws rds --region ${cloud.region} ${query}`,
  };
}

function loginFormat({ dialect }: DatabasePlan): Format {
  const longest = dialect === 'postgresql' ? 63 : 32;
  return {
    pattern: new RegExp(`^[A-Za-z]\\w{0,${longest - 1}}$`),
    fix: `give a username of up to ${longest} letters, digits and _, starting with a letter`,
  };
}

function readLogin(options: Fields<DatabaseConnectOptions>, database: DatabasePlan, name: string): DatabaseGrant['login'] {
  const { problems } = options;
  const prop = options.prop('username');
  const given = options.raw('username') ?? name.replaceAll('-', '_');
  const username = checkString(problems, prop, given, loginFormat(database)) ?? '';
  checkUsername(problems, prop, username, 'aws', database.dialect);
  if (username === database.username) {
    problems.add(
      prop,
      username,
      'that is the first user, whose password stops working once it logs in through IAM; choose another',
    );
  }
  return { resourceId: options.requiredString('resourceId', resourceIdFormat(database)) ?? '', username };
}

function readDatabase(problems: Problems, prop: string, access: Access, { cloud }: Host, name: string): Grant | undefined {
  const plan = isRecord(access._target) ? access._target._plan : undefined;
  if (!isRecord(plan) || plan.identifier === undefined) {
    problems.describe(
      prop,
      'not for a Database',
      "pass a Database: where a claim's database runs is not known at synthesis",
    );
    return undefined;
  }
  const database = plan as unknown as DatabasePlan;
  const subject = `for the database "${database.name}"`;
  if (database.provider !== cloud.provider) {
    problems.describe(prop, `${subject}, in another cloud`, 'give the identity and the database the same cloud');
    return undefined;
  }
  if (!database.iamAuthentication) {
    problems.describe(prop, `${subject}, which takes only passwords`, 'give it iamAuthentication: true');
  } else if (database.provider === 'gcp' && database.cloud.project === undefined) {
    problems.describe(
      prop,
      `${subject}, whose project is not known`,
      'give its Cloud.gcp a project, so that the grant can name it',
    );
  }
  const options = new Fields<DatabaseConnectOptions>(access._options, { resourceId: true, username: true }, problems, prop);
  return {
    kind: 'database-connect',
    database,
    login: cloud.provider === 'aws' ? readLogin(options, database, name) : undefined,
  };
}

/** @param name the identity's name */
export function readGrant(problems: Problems, prop: string, access: unknown, host: Host, name: string): Grant | undefined {
  if (!(access instanceof Access)) {
    problems.add(
      prop,
      access,
      'use Access.objectRead(bucket), Access.objectWrite(bucket) or Access.databaseConnect(database)',
    );
    return undefined;
  }
  if (access._kind === 'database-connect') {
    return readDatabase(problems, prop, access, host, name);
  }
  const bucket = checkString(problems, `${prop}.bucket`, access._target, BUCKET[host.cloud.provider]);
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
