// What Cloud SQL is known to refuse and the mock lets through. Each rule gives the reason, or nothing if the call is fine.
import { readInstance, sqlCall, SqlCall } from './cloud-sql';
import { Compute } from './compute';
import { refusal, Shim } from './gateway';

interface Request {
  readonly call: SqlCall;
  readonly asked: any;
  /** The instance as it is. Undefined if it is being created. */
  readonly live?: any;
  /** The primary, if the instance is a replica. */
  readonly primary?: any;
  readonly compute: Compute;
}

type Rule = (request: Request) => string | false | undefined;

const sizeOf = (instance: any) => Number(instance?.settings?.dataDiskSizeGb);
const networkOf = (instance: any) => instance?.settings?.ipConfiguration?.privateNetwork?.split('/').at(-1);
const keyOf = (instance: any) => instance?.diskEncryptionConfiguration?.kmsKeyName;
const flagOf = (instance: any, flag: string) => instance.settings.databaseFlags?.find(({ name }) => name === flag)?.value;

const MAJORS = ['MYSQL_5_7', 'MYSQL_8_0', 'MYSQL_8_4'];
const majorOf = (version: string) => version.split('_').slice(0, 3).join('_');

/** @see https://cloud.google.com/sql/docs/mysql/upgrade-major-db-version-inplace */
function isUpgrade(from: string, to: string): boolean {
  const isNewer = to.localeCompare(from, 'en', { numeric: true }) > 0;
  return isNewer && from[0] === to[0] && MAJORS.indexOf(majorOf(to)) - MAJORS.indexOf(majorOf(from)) <= 1;
}

const ON_ANY_WRITE: Rule[] = [
  // As for its other enums: https://github.com/hashicorp/terraform-provider-google/issues/3964
  ({ asked: { settings: { activationPolicy: policy = 'ALWAYS' } = {} as any } }) =>
    !['ALWAYS', 'NEVER'].includes(policy) && `Invalid value at 'body.settings.activation_policy' (TYPE_ENUM), "${policy}"`,
  // https://github.com/GoogleCloudPlatform/magic-modules/pull/18014
  ({ asked: { settings: { tier, edition } = {} as any } }) =>
    edition && (edition === 'ENTERPRISE_PLUS') === /^db-(custom|f1|g1)-/.test(tier) &&
    `Invalid Tier (${tier}) for (${edition}) Edition.`,
  // https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/148
  ({ asked, compute }) =>
    networkOf(asked) && !compute.connected.has(networkOf(asked)) && 'The network has no private services connection.',
  // https://github.com/terraform-google-modules/terraform-google-sql-db/issues/338
  ({ asked, primary }) => sizeOf(asked) < sizeOf(primary) && 'The disk size of a replica must be at least that of its primary.',
];

const minLengthOn = ({ settings }: any) =>
  (settings.passwordValidationPolicy?.enablePasswordPolicy ? (settings.passwordValidationPolicy.minLength ?? 0) : 0);

const ON_CREATE: Rule[] = [
  // https://github.com/terraform-google-modules/terraform-google-sql-db/pull/521
  ({ asked }) => (asked.rootPassword ?? '').length < minLengthOn(asked) && "Root user's password is not policy compliant.",
  ({ asked, primary }) => asked.masterInstanceName && !primary && 'The master instance does not exist.',
  // https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/3870
  ({ primary }) => primary && !primary.settings.backupConfiguration.enabled && 'The master instance needs backups.',
  // https://github.com/terraform-google-modules/terraform-google-sql-db/issues/249
  ({ asked, primary }) =>
    keyOf(primary) && asked.region !== primary.region && !keyOf(asked)?.includes(`/locations/${asked.region}/`) &&
    'A replica in another region needs a key of that region.',
];

const ON_CHANGE: Rule[] = [
  // https://github.com/hashicorp/terraform-provider-google/issues/1612
  ({ asked, live }) =>
    sizeOf(asked) < sizeOf(live) && `The disk size cannot decrease. Current size: ${sizeOf(live)} GB,
      requested: ${sizeOf(asked)} GB.`,
  // Also from MYSQL_8_0_37 to MYSQL_8_0: https://github.com/hashicorp/terraform-provider-google/issues/21224
  ({ asked: { databaseVersion: to }, live: { databaseVersion: from } }) =>
    to && to !== from && !isUpgrade(from, to) && `Not allowed to do major version upgrade from ${from} to ${to}.`,
  // No controller can ask to include the replicas: https://github.com/GoogleCloudPlatform/k8s-config-connector/issues/7599
  ({ asked: { databaseVersion: to }, live }) =>
    to && majorOf(to) !== majorOf(live.databaseVersion) && (live.masterInstanceName || live.replicaNames?.length > 0) &&
    'A major version upgrade must include the replicas.',
  // https://cloud.google.com/sql/docs/postgres/instance-settings
  ({ call, asked, live }) => call.method === 'PUT' && networkOf(live) && !networkOf(asked) &&
    'The private network cannot be removed.',
  // https://cloud.google.com/sql/docs/postgres/cmek
  ({ asked, live }) => keyOf(asked) && keyOf(asked) !== keyOf(live) && 'The encryption key cannot be changed.',
  // https://cloud.google.com/sql/docs/mysql/flags
  ({ call, asked, live }) =>
    call.method === 'PUT' && live.databaseVersion.startsWith('MYSQL_8') &&
    flagOf(asked, 'lower_case_table_names') !== flagOf(live, 'lower_case_table_names') &&
    'The flag lower_case_table_names can be set only when the instance is created.',
];

// https://cloud.google.com/sql/docs/postgres/delete-instance
const ON_DELETE: Rule[] = [
  ({ live }) => live.settings.deletionProtectionEnabled &&
    'The instance is protected. Disable the deletion protection and try again.',
  ({ live }) => live.replicaNames?.length > 0 && 'The instance has replicas, which must be deleted first.',
];

// MySQL takes a user with no password: https://cloud.google.com/sql/docs/mysql/create-manage-users
const ON_USER: Rule[] = [
  ({ call, asked, live }) =>
    call.method === 'POST' && live.databaseVersion.startsWith('POSTGRES') && !asked.password &&
    !asked.type?.startsWith('CLOUD_IAM') &&
    'Missing user password for PostgreSQL instance.',
  // https://cloud.google.com/sql/docs/mysql/built-in-authentication
  ({ call, asked, live }) =>
    call.method !== 'DELETE' && !asked.type?.startsWith('CLOUD_IAM') && (asked.password ?? '').length < minLengthOn(live) &&
    `The password is not policy compliant: Length of password cannot be less than ${minLengthOn(live)}.`,
];

function rulesOn({ method, part }: SqlCall, exists: boolean): Rule[] {
  if (method === 'POST' && !part) {
    return [...ON_CREATE, ...ON_ANY_WRITE];
  }
  if (!exists || part) {
    return exists && part === 'users' ? ON_USER : [];
  }
  return method === 'DELETE' ? ON_DELETE : [...ON_CHANGE, ...ON_ANY_WRITE];
}

export function refusals(compute: Compute): Shim {
  return async (plain, next) => {
    const call = sqlCall(plain);
    if (!call || call.method === 'GET') {
      return next(plain);
    }
    const find = async (name?: string) => {
      const answer = name ? await readInstance(next, call.root, name) : undefined;
      return answer?.status === 200 ? answer.body : undefined;
    };
    const [asked, live] = [call.body ?? {}, await find(call.instance)];
    const request = { call, asked, live, primary: await find((live ?? asked).masterInstanceName), compute };
    const reason = rulesOn(call, live !== undefined).map((rule) => rule(request)).find(Boolean);
    return reason ? refusal(400, `Invalid request: ${reason}`) : next(plain);
  };
}
