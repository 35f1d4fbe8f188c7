import { readCloud } from './cloud';
import { Draft, draftDatabase } from './draft';
import { Fields, Keys } from './fields';
import { Site } from './names';
import { LimitsOf } from './network';
import { isManaged } from './network-choice';
import { Problems } from './problems';
import { readRequest, REQUEST_KEYS } from './request';
import { DatabasePlan, Provider } from './types';
import { DatabaseProps, HostingOptions } from '../options/database';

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

const KEYS: Keys<DatabaseProps> = {
  ...REQUEST_KEYS,
  ...HOSTING_KEYS,
  identifier: true,
  credentials: true,
  source: true,
  readReplicas: true,
  maxStorage: true,
  additionalDatabases: true,
  additionalUsers: true,
  writerImage: true,
};

/** A program loads only its own cloud's planner. */
const PLANNERS: Record<Provider, () => { finishPlan(draft: Draft): DatabasePlan }> = {
  aws: () => require('./aws/database'),
  gcp: () => require('./gcp/database'),
};

/**
 * Plans a `Database`. The result counts only if no problem was recorded.
 *
 * @param prefix the prop that holds these props, for an offering
 */
export function planDatabase(
  props: unknown,
  site: Site,
  limitsOf: LimitsOf,
  problems: Problems,
  prefix = '',
): DatabasePlan | undefined {
  const fields = new Fields<DatabaseProps>(props, KEYS, problems, prefix);
  // A Network has vouched for its region already.
  const cloud = readCloud(fields, isManaged(fields.raw('network')));
  const request = readRequest(fields, site);
  if (!cloud) {
    return undefined;
  }
  const plan = PLANNERS[cloud.provider]().finishPlan(draftDatabase(fields, request, cloud, site, limitsOf(cloud.backend)));
  const isPublic = plan.provider === 'aws' ? plan.publiclyAccessible : plan.publicAddress;
  if (plan.ownsNetwork && !isPublic) {
    const factory = plan.provider === 'aws' ? 'Network.fromAws' : 'Network.fromGcp';
    problems.warn(
      `a database with no network gets a new private one that nothing else can reach; pass the cluster's with ${factory}`,
    );
  }
  return plan;
}
