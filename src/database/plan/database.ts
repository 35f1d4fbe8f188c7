import { readCloud } from './cloud';
import { readVerification } from './verification';
import { backendOf, cloudOf } from '../../clouds/registry';
import { planWithExtensions } from '../../model/cloud/extensions';
import { foreignHints, siblingHints } from '../../model/plan/hints';
import { managedPlanOf } from '../../model/plan/network-choice';
import { readRequest, REQUEST_KEYS } from '../../model/plan/request';
import { PortableSettings, readSettings } from '../../model/plan/settings';
import { checkSnapshotOrigin } from '../../model/plan/source';
import { SQL_KEYS } from '../../model/plan/sql';
import { CloudPlan, DatabasePlan, Verification } from '../../model/plan/types';
import { DatabaseProps, HostingOptions } from '../../model/props/database';
import { Fields, Keys } from '../../util/fields';
import { ChartContext } from '../../util/names';
import { Problems } from '../../util/problems';

export const HOSTING_KEYS: Keys<HostingOptions> = {
  cloud: true,
  network: true,
  publicAccessFrom: true,
  parameters: true,
  tags: true,
  backupWindow: true,
  maintenanceWindow: true,
  encryptionKey: true,
  iamAuthentication: true,
  exportLogs: true,
  queryInsights: true,
  connectionPooling: true,
  hardened: true,
  aws: true,
  gcp: true,
};

export const DATABASE_KEYS: Keys<DatabaseProps> = {
  ...REQUEST_KEYS,
  ...HOSTING_KEYS,
  ...SQL_KEYS,
  identifier: true,
  logicalReplication: true,
  credentials: true,
  source: true,
  readReplicas: true,
  maxStorage: true,
  additionalDatabases: true,
  additionalUsers: true,
  verifyServer: true,
  caBundle: true,
};

function databaseHints(key: string): string | undefined {
  const siblings = {
    DatabaseClaim: ['group', 'offering', 'legacy'],
    Network: ['cidr', 'zones', 'internetGateway', 'peerings', 'adopt'],
  };
  return foreignHints(DATABASE_KEYS)(key) ?? siblingHints(siblings)(key);
}

function readVerifyServer(fields: Fields<DatabaseProps>, cloud: CloudPlan): Verification | undefined {
  const verifyServer = fields.boolean('verifyServer');
  if (verifyServer !== false) {
    return { ...readVerification(fields, cloud), inUrls: verifyServer };
  }
  if (fields.has('caBundle')) {
    fields.problems.describe(fields.prop('caBundle'), 'set', 'it has no effect with verifyServer: false; remove one of the two');
  }
  return undefined;
}

/**
 * Without a namespace, one file that is applied in two namespaces names one instance. ACK refuses the second, since it adopts
 * only when told to. The other controllers would both manage it.
 */
function requireNamespace({ cloud, namespace, source, identifier }: DatabasePlan, fields: Fields<DatabaseProps>): void {
  const takesOver = cloudOf(cloud).uniqueWithin && backendOf(cloud).kinds.some(({ database, adopts }) => database && !adopts);
  if (takesOver && namespace === undefined && !fields.has('identifier') && source?.kind !== 'existing') {
    fields.reject(
      'namespace',
      'if this were applied in two namespaces, both copies would manage the same instance; ' +
      `give the chart or the database a namespace or, to keep a live database as it is, add identifier: '${identifier}'`,
    );
  }
}

/**
 * Plans a `Database`. The result counts only if no problem was recorded.
 *
 * @param prefix the prop that holds these props, for an offering
 */
export function planDatabase(props: unknown, chart: ChartContext, problems: Problems, prefix = ''): DatabasePlan | undefined {
  const fields = new Fields<DatabaseProps>(props, DATABASE_KEYS, problems, prefix, databaseHints);
  // A Network has checked its region already.
  const cloud = readCloud(fields, managedPlanOf(fields.raw('network')) !== undefined);
  const request = readRequest(fields, chart);
  if (!cloud) {
    return undefined;
  }
  const provider = cloudOf(cloud);
  const settings = readSettings(fields, request, cloud, provider);
  const common = { ...settings.common, verifyServer: readVerifyServer(fields, cloud) };
  const finish = (finished: PortableSettings): DatabasePlan => provider.plan(finished, fields, chart);
  const plan =
    (common.extensions.length > 0 || fields.has('logicalReplication')) && provider.extensions
      ? planWithExtensions({ ...settings, common }, provider.extensions, fields, finish)
      : finish({ ...settings, common });
  checkSnapshotOrigin(plan, fields);
  requireNamespace(plan, fields);
  backendOf(cloud).validate(plan, fields, chart);
  return plan;
}
