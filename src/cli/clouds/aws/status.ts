import { fieldReader, InstanceFacts } from '../cloud';
import { valuesAt } from '../../input/objects';
import { Manifest } from '../../../util/manifest';
import { path, valueAt } from '../../../util/paths';

/** @see https://docs.aws.amazon.com/AmazonRDS/latest/APIReference/API_DBInstanceStatusInfo.html */
const STOPPED = ['error', 'stopped', 'terminated'];

const PARAMETER_STATES = ['dbParameterGroups.parameterApplyStatus', 'dbClusterMembers.dbClusterParameterGroupStatus'];

function address(host: string | undefined, port: string | undefined): string | undefined {
  return host && port ? `${host}:${port}` : host;
}

function pendingOnAck(status: unknown): string[] {
  const changes = Object.entries(valueAt(status, ['pendingModifiedValues']) ?? {}).map(([name, value]) =>
    /password/i.test(name) || typeof value === 'object' ? name : `${name} ${value}`);
  const awaitsReboot = PARAMETER_STATES.some((field) => valuesAt(status, path(field)).includes('pending-reboot'));
  return awaitsReboot ? [...changes, 'a reboot, to apply changed parameters'] : changes;
}

function onAck(object: Manifest): InstanceFacts {
  const text = fieldReader(object);
  const info = fieldReader(valuesAt(object, ['status', 'statusInfos', 'statusType=read replication'])[0]);
  return {
    endpoint: object.kind === 'DBCluster'
      ? address(text('status.endpoint'), text('spec.port'))
      : address(text('status.endpoint.address'), text('status.endpoint.port')),
    standby: text('status.secondaryAvailabilityZone') !== undefined || undefined,
    latestRestorableTime: text('status.latestRestorableTime'),
    replication: [info('status'), info('message')].filter(Boolean).join(': ') || undefined,
    replicationHasStopped: STOPPED.includes(info('status') ?? '') || undefined,
    pending: pendingOnAck(object.status),
  };
}

function onCrossplane(object: Manifest): InstanceFacts {
  const text = fieldReader(valueAt(object, path('status.atProvider')));
  return {
    version: text('engineVersionActual'),
    // An instance's `endpoint` has the port in it, and a cluster's has not.
    endpoint: address(text('address') ?? text('endpoint'), text('port')),
    size: text('instanceClass'),
    storageGiB: (object.kind === 'Instance' && Number(text('allocatedStorage'))) || undefined,
    standby: text('multiAz') === 'true' || undefined,
    latestRestorableTime: text('latestRestorableTime'),
  };
}

export function instanceFacts(object: Manifest): InstanceFacts | undefined {
  if (!object.apiVersion.startsWith('rds.')) {
    return undefined;
  }
  return object.apiVersion.startsWith('rds.services.k8s.aws/') ? onAck(object) : onCrossplane(object);
}
