import { asEngineVersion, supportFinding, versionFinding } from './catalog';
import { UNMANAGED, unmanaged } from './config-connector/unmanaged';
import { databaseVersionOf } from './plan/database';
import { MAX_BACKUP_DAYS, MAX_LOG_DAYS, PINNABLE_MAJOR, STORAGE_GIB, VERSION_PREFIXES } from './plan/tables';
import { GcpPlan } from './plan/types';
import { HYPERDISK, minStorageGiB, needsHyperdisk } from './rules';
import { byEngine, variable } from '../../model/claims/expression';
import { placeholder } from '../../model/claims/placeholders';
import { VARIABLES } from '../../model/claims/variables';
import { CloudClaims } from '../../model/cloud/claims';
import { GcpController } from '../../model/props/gcp';
import { valueAt } from '../../util/paths';
import { opaque } from '../../util/placeholder';

const MAJOR = variable(VARIABLES.major);
const BACKUP_DAYS = variable(VARIABLES.backupDays);

function unmanagesSize({ cloud, maxStorageGiB }: GcpPlan): boolean {
  return cloud.backend === GcpController.CONFIG_CONNECTOR && maxStorageGiB !== undefined;
}

/** Cloud SQL in a platform's offerings. */
export const claims: CloudClaims<GcpPlan> = {
  ranges(offering) {
    const tier = valueAt(offering.raw('gcp'), ['tier']);
    const min = minStorageGiB(typeof tier === 'string' && needsHyperdisk(tier) ? HYPERDISK : undefined);
    return { storageGiB: { ...STORAGE_GIB, min }, backupRetentionDays: { min: 0, max: MAX_BACKUP_DAYS } };
  },

  tagValue: (label) => ({ replace: '.', by: '_', in: { lowerCase: label } }),

  machineProp: ['gcp', 'tier'],
  findings({ engine }) {
    const databaseVersion = databaseVersionOf(engine.dialect === 'postgresql' ? 'postgresql' : 'mysql', engine);
    return [
      ['engine.version', versionFinding(databaseVersion, asEngineVersion)],
      ['engine.version', supportFinding(databaseVersion, asEngineVersion)],
    ];
  },

  machineOf: ({ tier }) => tier,

  variables(sampleWith) {
    const version = { if: { equals: [MAJOR, PINNABLE_MAJOR] }, then: variable(VARIABLES.version), else: MAJOR } as const;
    const sample = sampleWith({});
    const edition = sample.edition as keyof typeof MAX_LOG_DAYS;
    return {
      databaseVersion: { concat: [byEngine((engine) => VERSION_PREFIXES[engine]), { replace: '.', by: '_', in: version }] },
      availabilityType: { if: variable(VARIABLES.highAvailability), then: 'REGIONAL', else: 'ZONAL' },
      ...(unmanagesSize(sample) && { unmanagedSize: /^[^,]*,?/.exec(unmanaged(opaque(sample))[UNMANAGED])![0] }),
      backupsEnabled: { above: [BACKUP_DAYS, 0] },
      retainedBackups: { max: [BACKUP_DAYS, 1] },
      logDays: { min: [variable('retainedBackups'), MAX_LOG_DAYS[edition]] },
    };
  },

  placeholders(plan) {
    const { backups } = plan;
    const enabled = placeholder<boolean>('backupsEnabled');
    return {
      passwordsId: undefined,
      unmanagedSize: unmanagesSize(plan) ? placeholder('unmanagedSize') : undefined,
      databaseVersion: placeholder('databaseVersion'),
      tier: placeholder(VARIABLES.machine),
      availabilityType: placeholder('availabilityType'),
      backups: {
        ...backups,
        enabled,
        retained: placeholder<number>('retainedBackups'),
        logRetentionDays: placeholder<number>('logDays'),
        ...(backups.binaryLog === undefined ? { pointInTimeRecovery: enabled } : { binaryLog: enabled }),
      },
    };
  },
};
