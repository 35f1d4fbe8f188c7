import { AWAITS_RESTORE } from './upkeep';
import { withSettings } from '../plan/existing-settings';
import { autoresizeLimit, OpaqueGcpPlan, replicaDiskSize, SERVICE_CONNECTION } from '../plan/types';
import { managed, tagsOf } from '../../upjet/managed';
import { INSTANCE, networkNamespace, replicaKey } from '../../../model/cloud/backend';
import { outlivesObject, replicaLifetime } from '../../../model/metadata';
import { Replica } from '../../../model/plan/types';
import { GcpEdition } from '../../../model/props/gcp';
import { RemovalPolicy } from '../../../model/props/removal-policy';
import { Resource } from '../../../util/manifest';
import { copy } from '../../../util/placeholder';
import {
  DatabaseInstance, DatabaseInstanceSpecForProvider, DatabaseInstanceSpecForProviderSettings,
  DatabaseInstanceSpecForProviderSettingsIpConfiguration, DatabaseInstanceSpecInitProvider,
} from '../../../../imports/sql.gcp.m.upbound.io';

/** The longest that Cloud SQL keeps a final backup. */
const FINAL_BACKUP_DAYS = 365;

function ipConfiguration(plan: OpaqueGcpPlan): DatabaseInstanceSpecForProviderSettingsIpConfiguration {
  const { network, authorizedNetworks } = plan;
  return {
    ipv4Enabled: plan.publicAddress,
    sslMode: plan.sslMode,
    allocatedIpRange: plan.allocatedIpRange,
    authorizedNetworks: authorizedNetworks.length > 0 ? authorizedNetworks.map((value) => ({ value })) : undefined,
    ...(network?.kind === 'managed'
      ? { privateNetworkRef: { name: network.name, namespace: networkNamespace(plan) } }
      : { privateNetwork: network?.id }),
  };
}

/** While storage autoscaling is on, the provider takes a disk that is larger than `diskSize` as it is. */
function settings(plan: OpaqueGcpPlan): DatabaseInstanceSpecForProviderSettings {
  const limit = autoresizeLimit(plan);
  const canPool = plan.edition === GcpEdition.ENTERPRISE_PLUS;
  return {
    tier: plan.tier,
    edition: plan.edition,
    // An adopted instance keeps its kind of disk: asking for another would block every change.
    diskType: plan.source?.kind === 'existing' ? undefined : plan.diskType,
    diskSize: copy(plan.storageGiB),
    diskAutoresize: limit !== undefined,
    diskAutoresizeLimit: limit,
    databaseFlags: plan.flags.length > 0 ? [...plan.flags] : undefined,
    insightsConfig: { queryInsightsEnabled: plan.queryInsights },
    // Left out, a pool that is on would stay on.
    connectionPoolConfig: canPool ? [{ connectionPoolingEnabled: plan.connectionPooling }] : undefined,
    ipConfiguration: ipConfiguration(plan),
    userLabels: tagsOf(plan),
  };
}

/**
 * The provider's own guard is on unless it is told otherwise, and restrains nobody else. The one in `settings` is Google's.
 *
 * @see https://github.com/crossplane-contrib/provider-upjet-gcp/blob/v3.0.0/config/namespaced/sql/config.go
 */
function instance(
  plan: OpaqueGcpPlan,
  guarded: boolean,
  own: DatabaseInstanceSpecForProviderSettings,
): DatabaseInstanceSpecForProvider {
  return {
    project: plan.cloud.project,
    region: plan.cloud.region,
    databaseVersion: plan.databaseVersion,
    encryptionKeyName: plan.encryptionKey,
    deletionProtection: guarded,
    settings: { ...settings(plan), deletionProtectionEnabled: guarded, ...own },
  };
}

/** A source must count at creation only: in `forProvider`, another backup would be restored over the live data. */
function origin({ source, allocatedIpRange }: OpaqueGcpPlan): DatabaseInstanceSpecInitProvider | undefined {
  switch (source?.kind) {
    case 'snapshot': {
      const [instanceId, run] = source.id.split('/');
      return { restoreBackupContext: { instanceId, backupRunId: Number(run) } };
    }
    case 'pointInTime':
      return { clone: { sourceInstanceName: source.id, pointInTime: source.time, allocatedIpRange } };
    case 'existing':
      // It could only be created as a clone of itself, so a wrong name fails and makes nothing.
      return { clone: { sourceInstanceName: source.id } };
    default:
      return undefined;
  }
}

function primary(plan: OpaqueGcpPlan): Resource {
  const { backups, removal } = plan;
  const stated = instance(plan, removal === RemovalPolicy.RETAIN, {
    availabilityType: plan.availabilityType,
    maintenanceWindow: plan.maintenanceWindow,
    locationPreference: plan.zone === undefined ? undefined : { zone: plan.zone },
    // `RETAIN` asks for one too, in case the other protections are removed.
    finalBackupConfig:
      removal === RemovalPolicy.DESTROY ? { enabled: false } : { enabled: true, retentionDays: FINAL_BACKUP_DAYS },
    backupConfiguration: plan.existing?.backupPlan ? undefined : {
      enabled: copy(backups.enabled),
      startTime: backups.startTime,
      location: backups.location,
      binaryLogEnabled: copy(backups.binaryLog),
      pointInTimeRecoveryEnabled: copy(backups.pointInTimeRecovery),
      transactionLogRetentionDays: copy(backups.logRetentionDays),
      backupRetentionSettings: { retainedBackups: copy(backups.retained), retentionUnit: 'COUNT' },
    },
  });
  const forProvider = { ...stated, settings: withSettings(stated.settings!, plan.existing?.settings) };
  const control = plan.source?.kind === 'existing' ? 'adopted' : 'named';
  const options = { name: plan.name, externalName: plan.identifier, control } as const;
  const manifest = managed(DatabaseInstance, plan, options, { forProvider, initProvider: origin(plan) });
  // The provider waits for the network, but not for its connection.
  // @see https://github.com/crossplane-contrib/provider-upjet-gcp/blob/v3.0.0/config/namespaced/sql/config.go
  return { key: INSTANCE, manifest, after: plan.ownsNetwork ? [SERVICE_CONNECTION] : undefined };
}

function replica(plan: OpaqueGcpPlan, part: Replica, index: number): Resource {
  const { name, identifier } = part;
  const lifetime = replicaLifetime(part);
  const forProvider = {
    ...instance(
      plan,
      outlivesObject(plan, lifetime),
      { diskSize: replicaDiskSize(plan), availabilityType: 'ZONAL', backupConfiguration: { enabled: false } },
    ),
    masterInstanceName: plan.identifier,
  };
  const manifest = managed(
    DatabaseInstance,
    plan,
    { name, externalName: identifier, lifetime },
    { forProvider, initProvider: plan.source?.kind === 'snapshot' ? AWAITS_RESTORE : undefined },
  );
  return { key: replicaKey(index), manifest, after: [INSTANCE] };
}

export function instances(plan: OpaqueGcpPlan): Resource[] {
  return [primary(plan), ...plan.replicas.map((part, index) => replica(plan, part, index))];
}
