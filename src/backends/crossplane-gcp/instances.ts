import { SERVICE_CONNECTION } from './network';
import {
  DatabaseInstance,
  DatabaseInstanceSpecForProvider,
  DatabaseInstanceSpecForProviderSettings,
  DatabaseInstanceSpecForProviderSettingsIpConfiguration,
  DatabaseInstanceSpecInitProvider,
} from '../../../imports/sql.gcp.m.upbound.io';
import { GcpEdition } from '../../options/gcp';
import { RemovalPolicy } from '../../options/removal-policy';
import { GcpPlan, Replica } from '../../plan/types';
import { INSTANCE, replicaKey, Resource } from '../backend';
import { managed, tagsOf } from '../crossplane/managed';
import { networkNamespace } from '../network-names';

/** The longest that Cloud SQL keeps a final backup. */
const FINAL_BACKUP_DAYS = 365;

function ipConfiguration(plan: GcpPlan): DatabaseInstanceSpecForProviderSettingsIpConfiguration {
  const { network, authorizedNetworks } = plan;
  return {
    ipv4Enabled: plan.publicAddress,
    sslMode: plan.sslMode,
    authorizedNetworks: authorizedNetworks.length > 0 ? authorizedNetworks.map((value) => ({ value })) : undefined,
    ...(network?.kind === 'managed'
      ? { privateNetworkRef: { name: network.name, namespace: networkNamespace(plan) } }
      : { privateNetwork: network?.id }),
  };
}

/** While growth is on, the provider takes a disk that is larger than `diskSize` as it is. */
function settings(plan: GcpPlan): DatabaseInstanceSpecForProviderSettings {
  const canPool = plan.edition === GcpEdition.ENTERPRISE_PLUS;
  return {
    tier: plan.tier,
    edition: plan.edition,
    // An adopted instance keeps its kind of disk: asking for another would block every change.
    diskType: plan.source?.kind === 'existing' ? undefined : plan.diskType,
    diskSize: plan.storageGiB,
    diskAutoresize: plan.maxStorageGiB !== undefined,
    diskAutoresizeLimit: plan.maxStorageGiB,
    databaseFlags: plan.flags.length > 0 ? [...plan.flags] : undefined,
    insightsConfig: { queryInsightsEnabled: plan.queryInsights },
    // Left out, a pool that is on would stay on.
    connectionPoolConfig: canPool ? [{ connectionPoolingEnabled: plan.connectionPooling }] : undefined,
    ipConfiguration: ipConfiguration(plan),
    userLabels: tagsOf(plan),
  };
}

/** The provider's own guard is on unless it is told otherwise, and restrains nobody else. The one in `settings` is Google's. */
function instance(
  plan: GcpPlan,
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
function origin({ source }: GcpPlan): DatabaseInstanceSpecInitProvider | undefined {
  switch (source?.kind) {
    case 'snapshot': {
      const [instanceId, run] = source.id.split('/');
      return { restoreBackupContext: { instanceId, backupRunId: Number(run) } };
    }
    case 'pointInTime':
      return { clone: { sourceInstanceName: source.id, pointInTime: source.time } };
    case 'existing':
      // It could only be created as a clone of itself, so a wrong name fails and makes nothing.
      return { clone: { sourceInstanceName: source.id } };
    default:
      return undefined;
  }
}

function primary(plan: GcpPlan): Resource {
  const { backups, removal } = plan;
  const forProvider = instance(plan, removal === RemovalPolicy.RETAIN, {
    availabilityType: plan.availabilityType,
    maintenanceWindow: plan.maintenanceWindow,
    // `RETAIN` asks for one too, as a last line.
    finalBackupConfig:
      removal === RemovalPolicy.DESTROY ? { enabled: false } : { enabled: true, retentionDays: FINAL_BACKUP_DAYS },
    backupConfiguration: {
      enabled: backups.enabled,
      startTime: backups.startTime,
      binaryLogEnabled: backups.binaryLog,
      pointInTimeRecoveryEnabled: backups.pointInTimeRecovery,
      transactionLogRetentionDays: backups.logRetentionDays,
      backupRetentionSettings: { retainedBackups: backups.retained, retentionUnit: 'COUNT' },
    },
  });
  const control = plan.source?.kind === 'existing' ? 'adopted' : 'named';
  const placement = { name: plan.name, externalName: plan.identifier, control } as const;
  const manifest = managed(DatabaseInstance, plan, placement, { forProvider, initProvider: origin(plan) });
  // The provider waits for the network, but not for its connection.
  return { key: INSTANCE, manifest, after: plan.ownsNetwork ? [SERVICE_CONNECTION] : undefined };
}

function replica(plan: GcpPlan, { name, identifier }: Replica, index: number): Resource {
  const forProvider = {
    ...instance(plan, false, { availabilityType: 'ZONAL', backupConfiguration: { enabled: false } }),
    masterInstanceName: plan.identifier,
  };
  const manifest = managed(
    DatabaseInstance,
    plan,
    { name, externalName: identifier, lifetime: 'disposable' },
    { forProvider },
  );
  return { key: replicaKey(index), manifest, after: [INSTANCE] };
}

export function instances(plan: GcpPlan): Resource[] {
  return [primary(plan), ...plan.replicas.map((part, index) => replica(plan, part, index))];
}
