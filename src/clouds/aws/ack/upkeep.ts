/**
 * What ends `ACK.Terminal`, which ACK itself never retries. Each patch sets only what the manifest does not declare.
 *
 * @see https://github.com/aws-controllers-k8s/rds-controller/tree/v1.11.1/pkg/resource/db_instance
 */
import { ADOPTION_POLICY, IGNORE_FIELD_DRIFT } from './common';
import { parameterGroupKeys } from './groups';
import {
  EMPTY_CHANGE, FIRST_KEY, GROWS, IS_SYNCED, LEAST_GROWTH_PERCENT, LIMIT, SIZE, SIZE_TOO_SMALL, STATED, TERMINAL,
} from './health';
import { IGNORED_SIZE } from '../plan/tables';
import { OpaqueAwsPlan, WRITER } from '../plan/types';
import { present } from '../../../health/rule';
import { INSTANCE, replicaKey } from '../../../model/cloud/backend';
import { COPIED, Repair, Resize, Retry, STORAGE_APPLIED, Upkeep } from '../../../model/cloud/upkeep';
import { PREFIX } from '../../../util/manifest';
import { annotation, patchAt, path, under } from '../../../util/paths';
import { copy } from '../../../util/placeholder';

const ZONE_RELEASED = `${PREFIX}/zone-released`;
const ADDRESS = path('status.endpoint.address');

/** ACK reports a database as synced while its new password is pending, and then does not read it again for hours. */
const PASSWORD_PENDING = present(path('status.pendingModifiedValues.masterUserPassword'));

/** @param field one that ACK never reads back from RDS, and so never finds different */
function retryBy(field: string): Retry {
  return { field: path(`spec.${field}`), when: [TERMINAL.when, PASSWORD_PENDING] };
}

const RETRY_INSTANCE = retryBy('useDefaultProcessorFeatures');

/**
 * ACK copies the first zone into the spec. Without the gate `IgnoreFieldDrift` it takes a failover for a difference, unless
 * that copy is gone. It is removed as soon as the instance exists, since no Job runs at the time of a failover.
 */
const RELEASE_ZONE: Repair = {
  when: {
    all: [
      present(path('spec.availabilityZone')),
      present(ADDRESS),
      { not: { all: [present(annotation(ZONE_RELEASED)), { not: EMPTY_CHANGE }] } },
    ],
  },
  patch: { metadata: { annotations: { [ZONE_RELEASED]: 'true' } }, spec: { availabilityZone: null } },
  purpose: 'lets it fail over to another zone',
};

const RESIZE: Resize = {
  when: GROWS,
  size: SIZE,
  list: IGNORE_FIELD_DRIFT,
  entry: IGNORED_SIZE,
  isNew: {
    all: [ADDRESS, annotation(ADOPTION_POLICY), ...under('spec', 'dbSnapshotIdentifier', 'sourceDBInstanceIdentifier')]
      .map((missing) => ({ missing })),
  },
  accepted: [IS_SYNCED, SIZE_TOO_SMALL, EMPTY_CHANGE],
  leastStep: { percent: LEAST_GROWTH_PERCENT, refusal: SIZE_TOO_SMALL },
  refused: TERMINAL,
};

const REFUSED_PARAMETERS = { when: TERMINAL.when, applied: path('status.parameterOverrideStatuses') };

/** RDS turns storage autoscaling off when its limit is the size. It then reports no limit, and ACK must be told none. */
function endAutoscaling(plan: OpaqueAwsPlan): Repair[] {
  return [
    {
      when: { all: [TERMINAL.when, { not: SIZE_TOO_SMALL }, { missing: LIMIT }, present(annotation(STORAGE_APPLIED))] },
      patch: { spec: { maxAllocatedStorage: copy(plan.storageGiB) } },
      purpose: 'turns storage autoscaling off',
    },
    {
      when: { all: [{ not: TERMINAL.when }, present(LIMIT), { not: GROWS }] },
      patch: { spec: { maxAllocatedStorage: null } },
      purpose: 'removes the storage limit from the spec',
    },
  ];
}

const STATED_KEY = annotation(STATED.encryptionKey.annotation);

const RECORD_KEY: Repair = {
  when: { all: [IS_SYNCED, present(STATED_KEY), { missing: FIRST_KEY }] },
  patch: patchAt(FIRST_KEY, COPIED),
  copies: STATED_KEY,
  purpose: 'records its encryption key',
};

export function upkeep(plan: OpaqueAwsPlan): Upkeep[] {
  const primary = plan.cluster ? WRITER : INSTANCE;
  const replicas = plan.replicas.map((_, index) => replicaKey(index));
  const grows = plan.maxStorageGiB !== undefined;
  const mayBeFixed = !plan.cluster && plan.source?.kind !== 'existing' && (!grows || plan.ignoredSize !== undefined);
  const of = (resources: string[], repairs: Repair[]): Upkeep => ({
    resources,
    repairs: [...repairs, ...(mayBeFixed ? endAutoscaling(plan) : [])],
    retry: RETRY_INSTANCE,
    resize: grows && !plan.takesSourceSize ? RESIZE : undefined,
  });
  return [
    ...(plan.cluster ? [{ resources: [INSTANCE], repairs: [RECORD_KEY], retry: retryBy('useLatestRestorableTime') }] : []),
    ...(plan.availabilityZone === undefined
      ? [of([primary, ...replicas], [RELEASE_ZONE])]
      : [of([primary], []), of(replicas, [RELEASE_ZONE])]),
    { resources: parameterGroupKeys(plan), tracksArguments: { refused: REFUSED_PARAMETERS } },
    ...(plan.cluster ? [{ resources: [primary, ...replicas], tracksArguments: {} }] : []),
  ];
}
